package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

type xmlParser struct {
	*Reader
	file    string
	text    []byte
	decoder *xml.Decoder
}

func (r *Reader) parseXML(file string, text []byte) (*element, error) {
	p := xmlParser{r, file, text, xml.NewDecoder(bytes.NewReader(text))}
	// The text is UTF-8 by now, whatever its declaration says.
	p.decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }

	var document element
	err := p.content(&document, 0)
	line, _ := p.decoder.InputPos()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = fmt.Errorf("broken XML: %.200s", syntax.Msg)
	}
	switch {
	case !errors.Is(err, io.EOF):
		return nil, lineError{line, err}
	case len(document.children) != 1:
		return nil, lineError{line, fmt.Errorf("broken XML: %d top-level elements instead of one", len(document.children))}
	}
	return document.children[0], nil
}

// token returns the next token. The decoder gathers all of a tag's attributes before it
// returns any, which for millions takes seconds and a gigabyte, so they are counted first.
func (p xmlParser) token() (xml.Token, error) {
	if hasTooManyAttributes(p.text[p.decoder.InputOffset():]) {
		return nil, errTooManyAttributes
	}
	return p.decoder.Token()
}

// hasTooManyAttributes reports whether text starts with a tag that is past the limit.
func hasTooManyAttributes(text []byte) bool {
	if len(text) < 2 || text[0] != '<' || text[1] == '!' || text[1] == '?' {
		return false
	}
	for range maxAttributes + 1 {
		i := bytes.IndexAny(text, `"'>`)
		if i < 0 || text[i] == '>' {
			return false
		}
		_, text, _ = bytes.Cut(text[i+1:], text[i:i+1]) // past one quoted value
	}
	return true
}

// content reads up to the end of the open element, into parent.
func (p xmlParser) content(parent *element, depth int) error {
	for {
		line, _ := p.decoder.InputPos()
		offset := p.decoder.InputOffset()
		token, err := p.token()
		if err != nil {
			return err
		}
		switch t := token.(type) {
		case xml.EndElement:
			return nil
		case xml.CharData:
			switch parent.name {
			case "data", "chunk", "text", "property":
				parent.text = append(parent.text, t...)
			}
		case xml.StartElement:
			if err := p.element(parent, t, line, depth+1); err != nil {
				return err
			}
			if parent.name == "tile" && strings.EqualFold(t.Name.Local, "objectgroup") {
				// Keep its collision shapes as text, as the JSON parser does.
				parent.attrs = append(parent.attrs, attr{"objectgroup", string(p.text[offset:p.decoder.InputOffset()])})
			}
		}
	}
}

func (p xmlParser) element(parent *element, start xml.StartElement, line, depth int) error {
	name := strings.ToLower(start.Name.Local)
	if name == "tile" && (parent.name == "data" || parent.name == "chunk") {
		return p.cell(parent, start)
	}
	if err := p.countElement(name, depth); err != nil {
		return err
	}
	switch {
	case name == "properties" || name == "animation":
		return p.content(parent, depth)
	case name == "wangsets" || name == "objectgroup" && parent.name == "tile":
		return p.skip(depth) // terrain rules and collision shapes can be long
	}
	e := &element{Place: Place{File: p.file, Line: line}, name: name, attrs: make([]attr, len(start.Attr))}
	for i, a := range start.Attr {
		e.attrs[i] = attr{strings.ToLower(a.Name.Local), a.Value}
	}
	parent.children = append(parent.children, e)
	if depth == 1 && name == "map" && isOversized(e) {
		return io.EOF // stop reading: Map refuses it for its size
	}
	return p.content(e, depth)
}

// cell adds one <tile> of a layer to its parent's text, as CSV: a layer can have a million.
func (p xmlParser) cell(parent *element, start xml.StartElement) error {
	gid := ""
	for _, a := range start.Attr {
		if strings.EqualFold(a.Name.Local, "gid") {
			gid = a.Value
		}
	}
	parent.text = append(append(parent.text, cmp.Or(gid, "0")...), ',')
	return p.skip(0)
}

// skip reads past the end of the open element. The decoder's own Skip would follow nesting to any depth.
func (p xmlParser) skip(depth int) error {
	for open := 1; open > 0; {
		token, err := p.token()
		if err != nil {
			return err
		}
		switch token.(type) {
		case xml.StartElement:
			open++
		case xml.EndElement:
			open--
		}
		if depth+open > maxDepth {
			return errTooDeep
		}
	}
	return nil
}

// isOversized reports whether a map's own attributes put it past the limit.
func isOversized(e *element) bool {
	width, _ := strconv.Atoi(e.get("width"))
	height, _ := strconv.Atoi(e.get("height"))
	return max(width, height) > MaxSide && (e.get("infinite") == "" || e.get("infinite") == "0")
}
