package treefile

import (
	"fmt"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// Reference returns a Markdown page of the registry's types and their parameters.
// Its headings start at the second level, below a title of the caller's.
func Reference[A any](registry *bt.Registry[A]) string {
	var out strings.Builder
	for _, section := range []struct {
		kind  bt.Kind
		title string
	}{
		{bt.CompositeKind, "Composites"}, {bt.DecoratorKind, "Decorators"}, {bt.LeafKind, "Leaves"},
		{bt.ServiceKind, "Services"}, {bt.ScorerKind, "Scorers"},
	} {
		heading := "\n## " + section.title + "\n"
		for _, t := range registry.Types() {
			if t.Kind == section.kind {
				out.WriteString(heading)
				heading = ""
				writeType(&out, t)
			}
		}
	}
	return out.String()
}

func writeType(out *strings.Builder, t bt.Type) {
	fmt.Fprintf(out, "\n### `%s`\n", t.Name)
	if t.Doc != "" {
		fmt.Fprintf(out, "\n%s\n", t.Doc)
	}
	if t.Scored {
		out.WriteString("\nEach child may have a `weight`, a `score` and a `score_key`.\n")
	} else if t.Weighted {
		out.WriteString("\nEach child may have a `weight`.\n")
	}
	if len(t.Params) > 0 {
		out.WriteString("\n| Parameter | Takes | Default | Meaning |\n|---|---|---|---|\n")
	}
	for _, p := range t.Params {
		fallback := "required"
		if !p.Required {
			fallback = "`" + inline(p.Default, false) + "`"
		}
		fmt.Fprintf(out, "| `%s` | %s | %s | %s |\n", p.Name, takes(p), fallback, strings.ReplaceAll(p.Doc, "|", `\|`))
	}
}

func takes(p bt.Param) string {
	text := map[bt.ParamKind]string{
		bt.BoolParam: "true or false", bt.IntParam: "whole number", bt.NumberParam: "number",
		bt.StringParam: "text", bt.ListParam: "list", bt.ValueParam: "true, false, number or text",
	}[p.Kind]
	choices := "`" + strings.Join(p.Enum, "`, `") + "`"
	switch {
	case p.Enum != nil && p.Kind == bt.ListParam:
		return "list of " + choices
	case p.Enum != nil:
		return choices
	case p.Min != nil && p.Max != nil:
		return fmt.Sprintf("%s, %v to %v", text, *p.Min, *p.Max)
	case p.Min != nil:
		return fmt.Sprintf("%s, at least %v", text, *p.Min)
	case p.Max != nil:
		return fmt.Sprintf("%s, at most %v", text, *p.Max)
	}
	return text
}
