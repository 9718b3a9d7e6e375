package treefile

import "strings"

// jsonText writes a document as JSON, with the indentation that its file had.
func (d *Document) jsonText(keepsLines func([]string) bool) string {
	if lines := d.Root.unchangedLines(asRoot); lines != nil && keepsLines(lines) {
		return strings.Join(lines, "\n") + "\n"
	}
	step := strings.Repeat(" ", usualIndent)
	if layout := d.Root.Layout; layout != nil && len(layout.Lines) > 1 {
		second := layout.Lines[1]
		if width := len(second) - len(strings.TrimLeft(second, " \t")); width > 0 && width <= maxIndent {
			step = second[:width]
		}
	}
	return d.Root.jsonText("", step) + "\n"
}

func (p *Part) jsonText(indent, step string) string {
	if !p.isCollection() {
		return p.scalarText(true)
	}
	opening, closing := "[", "]"
	if p.Shape == MappingShape {
		opening, closing = "{", "}"
	}
	texts := make([]string, len(p.Parts))
	for i := range p.Parts {
		texts[i] = p.Parts[i].jsonText(indent+step, step)
		if p.Shape == MappingShape {
			texts[i] = inline(p.Parts[i].Key, true) + ": " + texts[i]
		}
	}
	if p.fitsOnALine() {
		return opening + strings.Join(texts, ", ") + closing
	}
	newLine := "\n" + indent + step
	return opening + newLine + strings.Join(texts, ","+newLine) + "\n" + indent + closing
}
