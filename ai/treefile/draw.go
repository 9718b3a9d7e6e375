package treefile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/rimefall/rimefall/ai/bt"
)

// Text draws a tree for a terminal, one node or service a line.
func Text[A any](tree *bt.Tree[A]) string {
	var out strings.Builder
	var draw func(index int, lead, indent string)
	draw = func(index int, lead, indent string) {
		n := tree.Nodes()[index]
		fmt.Fprintf(&out, "%s%s\n", lead, strings.Join(nodeLabel(n), "  "))
		for _, s := range n.Services {
			fmt.Fprintf(&out, "%s│ service %s\n", indent, strings.Join(serviceLabel(tree.Services()[s]), "  "))
		}
		for i, child := range n.Children {
			if i < len(n.Children)-1 {
				draw(child, indent+"├─ ", indent+"│  ")
			} else {
				draw(child, indent+"└─ ", indent+"   ")
			}
		}
	}
	draw(0, "", "")
	return out.String()
}

// Fills by kind, light enough for black text.
var fills = map[bt.Kind]string{
	bt.CompositeKind: "#cfe3f7", bt.DecoratorKind: "#e6dcf5", bt.LeafKind: "#eef2f5", bt.ServiceKind: "#ffe2bf",
}

var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)

// DOT draws a tree for Graphviz.
func DOT[A any](tree *bt.Tree[A]) string {
	var out strings.Builder
	out.WriteString("digraph tree {\n  ordering=out\n  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\"]\n")
	box := func(id string, label []string, kind bt.Kind) {
		fmt.Fprintf(&out, "  %s [label=\"%s\", fillcolor=%q]\n", id, dotEscapes.Replace(strings.Join(label, "\n")), fills[kind])
	}
	outline(tree, box, func(from, to string, isService bool) {
		style := ""
		if isService {
			style = " [style=dashed, arrowhead=none]"
		}
		fmt.Fprintf(&out, "  %s -> %s%s\n", from, to, style)
	})
	return out.String() + "}\n"
}

// Mermaid draws a tree as a Mermaid flowchart.
func Mermaid[A any](tree *bt.Tree[A]) string {
	var out strings.Builder
	out.WriteString("flowchart TD\n")
	box := func(id string, label []string, kind bt.Kind) {
		for i, line := range label {
			label[i] = mermaidEscape(line)
		}
		fmt.Fprintf(&out, "  %s(\"%s\"):::%s\n", id, strings.Join(label, "<br>"), kind)
	}
	outline(tree, box, func(from, to string, isService bool) {
		arrow := "-->"
		if isService {
			arrow = "-.-"
		}
		fmt.Fprintf(&out, "  %s %s %s\n", from, arrow, to)
	})
	for _, kind := range append(nodeKinds, bt.ServiceKind) {
		fmt.Fprintf(&out, "  classDef %s fill:%s,color:#000\n", kind, fills[kind])
	}
	return out.String()
}

// mermaidEscape writes as an entity whatever Mermaid might take for HTML,
// Markdown or its own syntax.
func mermaidEscape(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" _.,=()", r) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}

// outline gives a tree as boxes and the edges between them.
func outline[A any](tree *bt.Tree[A], box func(id string, label []string, kind bt.Kind), edge func(from, to string, isService bool)) {
	for _, n := range tree.Nodes() {
		id := "n" + strconv.Itoa(n.Index)
		box(id, clipped(nodeLabel(n)), n.Kind)
		if n.Parent >= 0 {
			edge("n"+strconv.Itoa(n.Parent), id, false)
		}
		for _, s := range n.Services {
			box("s"+strconv.Itoa(s), clipped(serviceLabel(tree.Services()[s])), bt.ServiceKind)
			edge(id, "s"+strconv.Itoa(s), true)
		}
	}
}

// clipped cuts long lines short, since Graphviz refuses a whole drawing for one label past 16 KiB.
func clipped(label []string) []string {
	const longest = 200
	for i, line := range label {
		if letters := []rune(line); len(letters) > longest {
			label[i] = string(letters[:longest]) + "…"
		}
	}
	return label
}

// nodeLabel shows what a file would hold, and a duration or a count even at its default.
func nodeLabel(n bt.NodeInfo) []string {
	n.Args = pinned(n.Args, "seconds", "times", "probability")
	return label(n.Type, n.Name, n.Description, settings(n))
}

func serviceLabel(s bt.ServiceInfo) []string {
	s.Args = pinned(s.Args, "interval")
	return label(s.Type, s.Name, s.Description, serviceSettings(s))
}

func pinned(args []bt.Arg, names ...string) []bt.Arg {
	shown := make([]bt.Arg, len(args))
	for i, arg := range args {
		shown[i] = arg
		shown[i].IsDefault = arg.IsDefault && match(arg.Name, names) == ""
	}
	return shown
}

func label(typeName, name, description string, settings object) []string {
	lines := []string{printable(name)}
	if name != typeName {
		lines[0] += " (" + typeName + ")"
	}
	for _, p := range settings {
		lines = append(lines, p.key+"="+printable(inline(p.value, false)))
	}
	description = strings.Join(strings.Fields(description), " ")
	if description != "" {
		lines = append(lines, "# "+printable(description))
	}
	return lines
}

// printable quotes a text that holds a line break or a terminal's control code.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) }) {
		return strconv.Quote(text)
	}
	return text
}
