package world_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/testenv"
)

const module = "github.com/rimefall/rimefall"

// pure are the packages that make up the simulation.
var pure = []string{"game/world", "entities", "ai", "levels", "assets"}

// treeTools are the packages under ai that serve any program, and are no part of the simulation.
var treeTools = []string{"ai/btdebug", "ai/btcli", "ai/treewatch", "ai/examples", "ai/internal/reference"}

func goTool(t *testing.T, env []string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = "../..", append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func under(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

func TestImportRules(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(goTool(t, nil, "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")), "\n")
	between(t, "packages", len(lines), 15, 200)
	for _, line := range lines {
		names := strings.Fields(strings.ReplaceAll(line, module+"/", ""))
		pkg := names[0]
		for _, dep := range names[1:] {
			ours := under(dep, "game", "entities", "ai", "levels", "assets")
			foreign := strings.Contains(strings.Split(dep, "/")[0], ".")
			for rule, broken := range map[string]bool{
				"the engine imports only the standard library": under(pkg, "ai/bt") && (foreign || ours && !under(dep, "ai/bt")),
				"tree files know only the engine":              under(pkg, "ai/treefile") && ours && !under(dep, "ai/bt", "ai/treefile"),
				"the tree tools know only the engine":          under(pkg, treeTools...) && ours && !under(dep, append(treeTools, "ai/bt", "ai/treefile")...),
				"ai knows no entity":                           under(pkg, "ai") && under(dep, "entities"),
				"nothing below the game imports it":            under(pkg, pure...) && under(dep, "game") && (!under(pkg, "game") || !under(dep, "game/world")),
				"the simulation never imports Ebitengine":      under(pkg, pure...) && (strings.Contains(dep, "/ebiten/") || strings.Contains(dep, "ebitengine/")),
				"levels know neither entities nor ai":          under(pkg, "levels") && under(dep, "entities", "ai"),
			} {
				if broken {
					t.Errorf("%s imports %s, but %s", pkg, dep, rule)
				}
			}
		}
	}
}

func TestTheSimulationReadsNoClockAndNoGlobalRandomness(t *testing.T) {
	forbidden := regexp.MustCompile(`^(time\.(Now|Since|Until|After|Tick|Sleep|New\w+)|rand\.(N|Int\w*|Uint\w*|Float\w+|Perm|Shuffle|Norm\w+|Exp\w+|Read))$`)
	unportable := regexp.MustCompile(`^math\.(A?(Sin|Cos|Tan|sin|cos|tan)\w*|Hypot|Log\w*|Exp\w*|Pow|FMA)$`)
	checked := 0
	for _, dir := range strings.Fields(goTool(t, nil, "list", "-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./...")) {
		if dir = strings.TrimPrefix(dir, module+"/"); !under(dir, pure...) || under(dir, treeTools...) {
			continue
		}
		cosmetic := under(dir, "assets", "levels/internal/tileart")
		files, _ := filepath.Glob(filepath.Join("../..", dir, "*.go"))
		for _, name := range slices.DeleteFunc(files, func(f string) bool { return strings.HasSuffix(f, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			checked++
			for n := range ast.Preorder(file) {
				if sel, ok := n.(*ast.SelectorExpr); ok {
					if pkg, ok := sel.X.(*ast.Ident); ok {
						if use := pkg.Name + "." + sel.Sel.Name; forbidden.MatchString(use) || !cosmetic && unportable.MatchString(use) {
							t.Errorf("%s uses %s", name, use)
						}
					}
				}
			}
		}
	}
	between(t, "files checked", checked, 100, 2000)
}

// A fused multiply-add rounds differently from the two operations, so one in the
// simulation would make runs differ between CPUs. The cure is float64(a*b) + c.
func TestTheCompilerFusesNoArithmetic(t *testing.T) {
	testenv.Slow(t, "compiles for arm64")
	t.Parallel()
	assembly := goTool(t, []string{"GOARCH=arm64", "CGO_ENABLED=0"}, "build", "-gcflags=-S",
		"./game/world/...", "./game/internal/bot", "./game/internal/foresight", "./entities", "./ai", "./ai/bt", "./ai/nav", "./levels", "./levels/geom", "./levels/internal/tiled")
	if !strings.Contains(assembly, "FMULD") {
		t.Fatal("the compiler printed no arithmetic")
	}
	seen := map[string]bool{}
	for _, m := range regexp.MustCompile(`\((\S+\.go:\d+)\)\s+FN?M(ADD|SUB)D`).FindAllStringSubmatch(assembly, -1) {
		if !seen[m[1]] && !strings.Contains(m[1], "resolv") {
			t.Errorf("%s is fused", m[1])
		}
		seen[m[1]] = true
	}
}
