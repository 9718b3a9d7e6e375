package main

import (
	"fmt"
	"regexp"
	"strings"
)

// page is a Markdown page, cut at its requests.
type page struct {
	slots []*slot
	rest  string // the text after the last slot
}

// slot is a request, and the place below it for its table.
type slot struct {
	request
	before string // the text since the previous slot
	line   string // the request's comment
	table  string
}

// slotPattern matches a request's line, and the table that follows it after a blank line, if there is one.
var slotPattern = regexp.MustCompile(`(?m)^(<!-- timings (.*)-->)[ \t]*(?:\n|\z)(?:\n((?:\|.*(?:\n|\z))+))?`)

// parsePage returns errors that start with a line number.
func parsePage(text string) (*page, error) {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	p := &page{}
	end := 0
	for _, span := range slotPattern.FindAllStringIndex(text, -1) {
		start := span[0]
		groups := slotPattern.FindStringSubmatch(text[start:span[1]])
		r, err := parseRequest(groups[2])
		if err != nil {
			return nil, fmt.Errorf("%d: %w", 1+strings.Count(text[:start], "\n"), err)
		}
		p.slots = append(p.slots, &slot{request: r, before: text[end:start], line: groups[1], table: groups[3]})
		end = span[1]
	}
	p.rest = text[end:]
	return p, nil
}

func (p *page) String() string {
	var text strings.Builder
	for _, s := range p.slots {
		fmt.Fprintf(&text, "%s%s\n\n%s", s.before, s.line, s.table)
	}
	return text.String() + p.rest
}
