//go:build !js

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"syscall"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/levels"
)

type debugCommand struct {
	Source string `arg:"" optional:"" name:"file|address" help:"A recording, any program's debugger record, or the URL that \"play --debug\" printed. With neither, the Lab runs with no window."`
	modFlag
	Level string `placeholder:"NAME|FILE" help:"Have the bot play this level instead."`
	Trees string `placeholder:"DIR" help:"Tree files that replace or add to the built-in ones."`
}

func (d *debugCommand) Run(c *console) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return d.serve(ctx, c)
}

func (d *debugCommand) serve(ctx context.Context, c *console) error {
	s, err := d.start(ctx, c)
	if err != nil {
		return err
	}
	fmt.Fprintln(c.out, s.URL())
	fmt.Fprintln(c.err, "Open that URL in a browser. Ctrl+C ends the debugger.")
	<-ctx.Done()
	return s.Close()
}

// address matches a URL, or a host with a port. A drive letter is not a host.
var address = regexp.MustCompile(`^(\w+://|[\w.\-\[\]:]*:\d+(/|$))`)

func (d *debugCommand) start(ctx context.Context, c *console) (*btdebug.Server, error) {
	_, statErr := os.Stat(d.Source)
	switch {
	case d.Source == "":
	case d.Level != "" || d.Trees != "" || d.Mod != "":
		return nil, errors.New("a recording or a running game has its own level and trees: leave out --level, --trees and --mod")
	case statErr != nil && address.MatchString(d.Source):
		return btdebug.Relay(ctx, d.Source, debugger.Plugin())
	default:
		return d.serveFile(ctx)
	}
	opened, err := d.openLevel(ctx, c)
	if err != nil {
		return nil, err
	}
	return opened.Listen()
}

func (d *debugCommand) openLevel(ctx context.Context, c *console) (*debugger.Debugger, error) {
	const seed = 1
	m, err := d.open(c)
	if err != nil {
		return nil, err
	}
	source := content.Source{Mod: m, Level: d.Level, Trees: d.Trees}
	if d.Level == "" {
		source.Level = "lab"
	}
	loaded, err := content.Load(source)
	c.warn(loaded.Warnings)
	if err != nil {
		return nil, err
	}
	live := debugger.New()
	live.TreeDir = cmp.Or(d.Trees, m.TreeFolder())
	player := debugger.Player(bot.Reader.New(seed).Input)
	if loaded.Level.Mode == levels.Lab { // where the bot would leave no enemy alive for long
		player = debugger.Wanderer(seed)
	}
	if len(loaded.TreeFiles) > 0 || !m.IsBuiltIn() {
		var stop func() error
		player, stop, err = debugger.ReloadOnSave(player, loaded, func(err error) { fmt.Fprintln(c.err, err) })
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = stop() }) // the command is ending
	}
	return live, live.Play(ctx, loaded.Config(seed), player)
}

// serveFile serves a record of any program's trees, or else one of the game's recordings.
func (d *debugCommand) serveFile(ctx context.Context) (*btdebug.Server, error) {
	if file, err := os.Open(d.Source); err == nil { // replay.Open has the words for a file that isn't there
		defer file.Close()
		record, err := btdebug.ReadRecord(file)
		if err == nil {
			return btdebug.Listen(record)
		}
		if !errors.Is(err, btdebug.ErrNotRecord) {
			return nil, fmt.Errorf("%s: %w", d.Source, err)
		}
	}
	recording, err := replay.Open(d.Source)
	if err != nil {
		return nil, err
	}
	return debugger.Recorded(ctx, recording).Listen()
}
