// Release builds and serves the web site, writes the engine's module, and builds a release's
// archives. Run it from the top of the repository, as make web, serve, engine and dist do.
// It needs only Go, on any system.
package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

func main() {
	var commands struct {
		Web    webCommand    `cmd:"" help:"Build the web site."`
		Serve  serveCommand  `cmd:"" help:"Serve a built site on loopback."`
		Engine engineCommand `cmd:"" help:"Write the tree engine as a module without the game."`
		Dist   distCommand   `cmd:"" help:"Build a release's archives and their checksums."`
	}
	var targets []string
	for _, t := range Targets {
		targets = append(targets, t.String())
	}
	command := kong.Parse(&commands, kong.Vars{"targets": strings.Join(targets, ",")})
	command.FatalIfErrorf(command.Run())
}

type webCommand struct {
	Dir string `arg:""`
}

func (w webCommand) Run() error {
	site, err := Project{Root: "."}.Site()
	if err != nil {
		return err
	}
	return site.Write(w.Dir)
}

type serveCommand struct {
	Dir  string `arg:"" type:"existingdir"`
	Port uint16 `default:"8080" help:"0 takes any free one."`
}

func (s serveCommand) Run() error {
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(int(s.Port)))
	if err != nil {
		return fmt.Errorf("%w; choose another with --port", err)
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	files := http.FileServer(http.Dir(s.Dir))
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	}))
}

type distCommand struct {
	Dir     string   `arg:""`
	Version string   `required:"" help:"What the archives and --version call the build."`
	Only    []string `enum:"${targets}" help:"Some of ${enum}."`
}

func (d distCommand) Run() error {
	targets := slices.DeleteFunc(slices.Clone(Targets), func(t Target) bool {
		return len(d.Only) > 0 && !slices.Contains(d.Only, t.String())
	})
	archives, err := Project{Root: ".", Version: d.Version}.Dist(targets, os.Stderr)
	if err != nil {
		return err
	}
	return archives.Write(d.Dir)
}
