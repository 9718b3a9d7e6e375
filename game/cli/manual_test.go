//go:build !js

package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// manualPage is the README or a page of the docs.
type manualPage struct {
	path string // from the top of the repository
	text string
}

var repository, _ = filepath.Abs("../..")

func manual(t *testing.T) (pages []manualPage) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	if err != nil || len(paths) == 0 {
		t.Fatal("found no docs", err)
	}
	for i, path := range paths {
		paths[i] = "docs/" + filepath.Base(path)
	}
	for _, path := range append([]string{"README.md", "levels/maps/README.md"}, paths...) {
		pages = append(pages, readPage(t, path))
	}
	return pages
}

func readPage(t *testing.T, path string) manualPage {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(repository, path))
	if err != nil {
		t.Fatal(err)
	}
	return manualPage{path, string(text)}
}

var codeBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```\n")

func TestTheReadmeListsEveryPage(t *testing.T) {
	readme := readPage(t, "README.md").text
	for _, page := range manual(t) {
		row := regexp.MustCompile(`(?m)^\| \[[^]]+\]\(` + regexp.QuoteMeta(page.path) + `\) \|`)
		if strings.HasPrefix(page.path, "docs/") && !row.MatchString(readme) {
			t.Errorf("the README's table has no row for %s", page.path)
		}
	}
}

func TestTheManualHasEveryCommandAndFlag(t *testing.T) {
	page := readPage(t, "docs/cli.md").text
	for _, command := range kong.Must(&commands{}).Model.Leaves(true) {
		_, section, found := strings.Cut(page, "\n## "+strings.Fields(command.Path())[0]+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		if !found || !strings.Contains(section, "rimefall "+command.Path()) {
			t.Errorf("docs/cli.md doesn't show %s", command.Path())
		}
		for _, flag := range command.Flags {
			if !strings.Contains(section, "`--"+flag.Name) {
				t.Errorf("docs/cli.md leaves --%s out of %s", flag.Name, command.Path())
			}
		}
	}
}

// reader follows a page from top to bottom, in a folder of their own.
type reader struct {
	t       *testing.T
	home    string
	printed bytes.Buffer // by the last block of commands
}

// A page may have its reader save a tree, named just before it, or a map from Tiled.
var (
	savedAs  = regexp.MustCompile("[Ss]ave [^`]*`(\\w+\\.yaml)`[^`]*$")
	treeRoot = regexp.MustCompile(`(?m)^type: `)
)

const drawnMap = "my-levels/cave.tmx"

func TestTheManualsCommandsRunAndItsTreesLoad(t *testing.T) {
	for _, page := range manual(t) {
		if page.path == "docs/extending.md" { // mod_test.go and game/world's tests follow it
			continue
		}
		t.Run(page.path, func(t *testing.T) {
			r := &reader{t: t, home: t.TempDir()}
			t.Chdir(r.home)
			end, lastLanguage := 0, ""
			for _, at := range codeBlock.FindAllStringSubmatchIndex(page.text, -1) {
				before, language, code := page.text[end:at[0]], page.text[at[2]:at[3]], page.text[at[4]:at[5]]
				switch {
				case language == "sh":
					r.typeIn(code)
				case language == "yaml" && treeRoot.MatchString(code):
					r.saveTree(before, code)
				case language == "text" && lastLanguage == "sh" && strings.TrimSpace(before) == "" && r.printed.Len() > 0:
					if !strings.HasPrefix(r.printed.String(), code) {
						t.Errorf("the page shows\n%s\nbut the command prints\n%s", code, &r.printed)
					}
				}
				end, lastLanguage = at[1], language
			}
		})
	}
}

func (r *reader) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *reader) saveTree(introduction, tree string) {
	name := "example.yaml"
	if m := savedAs.FindStringSubmatch(introduction); m != nil {
		name = m[1]
	}
	r.check(os.WriteFile(name, []byte(tree), 0o644))
	r.rimefall([]string{"check", name})
}

// typeIn is as much of a shell as the pages need, on any system. It leaves other programs out.
func (r *reader) typeIn(lines string) {
	r.printed.Reset()
	for line := range strings.Lines(strings.ReplaceAll(lines, "&&", "\n")) {
		line, _, _ = strings.Cut(line, " #")
		line, _, _ = strings.Cut(line, " | ")
		line, output, redirected := strings.Cut(line, " > ")
		words := strings.Fields(strings.Replace(line+" ", "go run . ", "rimefall ", 1))
		for i, word := range words {
			words[i] = strings.Replace(strings.Trim(word, `"'`), "~", r.home, 1)
		}
		switch {
		case len(words) == 0:
		case words[0] == "mkdir":
			r.check(os.MkdirAll(words[len(words)-1], 0o755))
		case words[0] == "cd" && !strings.HasSuffix(words[1], "rimefall"):
			r.check(os.Chdir(words[1]))
		case words[0] == "cp":
			r.copy(words[len(words)-2], words[len(words)-1])
		case words[0] == "rimefall" && redirected:
			r.check(os.WriteFile(strings.TrimSpace(output), r.rimefall(words[1:]), 0o644))
		case words[0] == "rimefall":
			r.printed.Write(r.rimefall(words[1:]))
		}
	}
}

// copy takes a file or a folder from the repository. In a copy of the maps, the starter stands for the reader's own.
func (r *reader) copy(from, to string) {
	from = filepath.Join(repository, from)
	if data, err := os.ReadFile(from); err == nil {
		if info, err := os.Stat(to); err == nil && info.IsDir() {
			to = filepath.Join(to, filepath.Base(from))
		}
		r.check(os.WriteFile(to, data, 0o644))
		return
	}
	r.check(os.CopyFS(to, os.DirFS(from)))
	if to == r.home+"/"+filepath.Dir(drawnMap) {
		r.copy("levels/maps/starter.tmx", filepath.Join(r.home, drawnMap))
	}
}

// rimefall runs a command. One that opens a window or a server is only parsed.
func (r *reader) rimefall(args []string) []byte {
	r.t.Helper()
	line := strings.Join(args, " ")
	if len(args) == 0 || args[0] == "play" || args[0] == "debug" || strings.HasPrefix(line, "tree edit") || args[0] == "replay" && !slices.Contains(args, "--verify") {
		if _, err := kong.Must(&commands{}).Parse(args); err != nil {
			r.t.Errorf("rimefall %s: %v", line, err)
		}
		return nil
	}
	var stdout, stderr bytes.Buffer
	if status := Run(args, &stdout, &stderr); status != 0 {
		r.t.Errorf("rimefall %s: status %d\n%s", line, status, &stderr)
	}
	return stdout.Bytes()
}
