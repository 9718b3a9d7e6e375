package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// jsonChildren maps the keys that hold elements to the elements' names in TMX.
var jsonChildren = map[string]string{
	"layers": "layer", "chunks": "chunk", "objects": "object", "object": "object", "text": "text",
	"tilesets": "tileset", "tileset": "tileset", "tiles": "tile", "tileoffset": "tileoffset",
	"animation": "frame", "properties": "property", "tileproperties": "tile",
}

type jsonParser struct {
	*Reader
	file    string
	text    []byte
	decoder *json.Decoder

	counted int // the offset up to which lines have been counted
	line    int // at that offset
}

func (r *Reader) parseJSON(file string, text []byte, kind string) (*element, error) {
	// A decoder that streams loses track of where a syntax error is, so look for one first.
	if !json.Valid(text) {
		err := json.Unmarshal(text, new(any))
		line := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line = lineAt(text, int(syntax.Offset))
		}
		return nil, lineError{line, fmt.Errorf("broken JSON: %w", err)}
	}
	p := &jsonParser{Reader: r, file: file, text: text, decoder: json.NewDecoder(bytes.NewReader(text)), line: 1}
	root, err := p.element(kind, 0)
	if err != nil {
		return nil, lineError{p.here().Line, err}
	}
	root.name = cmp.Or(root.keyword("type"), kind)
	return root, nil
}

// next returns the offset of the value that the decoder will read next.
func (p *jsonParser) next() int {
	return len(p.text) - len(bytes.TrimLeft(p.text[p.decoder.InputOffset():], " \t\r\n:,"))
}

func (p *jsonParser) peek() byte { return p.text[p.next()] }

func (p *jsonParser) here() Place {
	if offset := p.next(); offset > p.counted {
		p.line += bytes.Count(p.text[p.counted:offset], []byte("\n"))
		p.counted = offset
	}
	return Place{File: p.file, Line: p.line}
}

// each calls read for every member of the next object or array. An array's keys are empty.
func (p *jsonParser) each(read func(key string) error) error {
	open, err := p.decoder.Token()
	for err == nil && p.decoder.More() {
		var token json.Token
		if open == json.Delim('{') {
			token, err = p.decoder.Token()
			if err != nil {
				return err
			}
		}
		key, _ := token.(string)
		err = read(key)
	}
	if err == nil {
		_, err = p.decoder.Token()
	}
	return err
}

// value returns the next value as text: a string's content, nothing for null, and anything else as it is written.
func (p *jsonParser) value() ([]byte, error) {
	var raw json.RawMessage
	if err := p.decoder.Decode(&raw); err != nil || raw[0] == 'n' {
		return nil, err
	}
	if raw[0] != '"' {
		return raw, nil
	}
	var text string
	err := json.Unmarshal(raw, &text)
	return []byte(text), err
}

func (p *jsonParser) element(name string, depth int) (*element, error) {
	if p.peek() != '{' {
		return nil, fmt.Errorf("a %s must be a JSON object", name)
	}
	e := &element{Place: p.here(), name: name}
	err := p.each(func(key string) error { return p.member(e, strings.ToLower(key), depth) })
	convertToTMX(e)
	return e, err
}

func (p *jsonParser) member(e *element, key string, depth int) error {
	name, holdsElements := jsonChildren[key]
	add := func(id string) error {
		if err := p.countElement(name, depth); err != nil {
			return err
		}
		child, err := p.element(name, depth+1)
		if err != nil {
			return err
		}
		if id != "" {
			child.attrs = append(child.attrs, attr{"id", id})
		}
		e.children = append(e.children, child)
		return nil
	}
	switch start := p.peek(); {
	// Before Tiled 1.2, properties and tiles were objects, keyed by name and by id.
	case start == '{' && key == "properties":
		return p.oldProperties(e)
	case start == '{' && key == "tileproperties":
		return p.each(func(id string) error {
			tile := &element{Place: p.here(), name: name, attrs: []attr{{"id", id}}}
			e.children = append(e.children, tile)
			return cmp.Or(p.countElement(name, depth), p.oldProperties(tile))
		})
	case start == '{' && key == "tiles", start == '[' && holdsElements:
		return p.each(add)
	case start == '{' && holdsElements:
		return add("")
	case start == '[' && (key == "polyline" || key == "polygon"):
		return p.shape(e, key)
	}

	at := p.here()
	value, err := p.value()
	switch {
	case key == "data":
		e.children = append(e.children, &element{Place: at, name: "data", text: bytes.Trim(value, "[]")})
	case len(e.attrs) >= maxAttributes:
		return errTooManyAttributes
	default:
		e.attrs = append(e.attrs, attr{key, string(value)})
	}
	return err
}

func (p *jsonParser) oldProperties(e *element) error {
	if p.peek() != '{' {
		return errors.New("a tile's properties must be a JSON object")
	}
	return p.each(func(name string) error {
		at := p.here()
		value, err := p.value()
		attrs := []attr{{"name", name}, {"value", string(value)}}
		e.children = append(e.children, &element{Place: at, name: "property", attrs: attrs})
		return cmp.Or(err, p.countElement("property", 0))
	})
}

func (p *jsonParser) shape(e *element, name string) error {
	at := p.here()
	var points []byte
	count := 0
	err := p.each(func(string) error {
		var point struct{ X, Y json.Number }
		if p.decoder.Decode(&point) != nil {
			return fmt.Errorf("a point of a %s must have the numbers x and y", name)
		}
		count++
		if count > maxPoints {
			return errTooManyPoints
		}
		points = fmt.Appendf(points, "%s,%s ", point.X, point.Y)
		return nil
	})
	e.children = append(e.children, &element{Place: at, name: name, attrs: []attr{{"points", string(points)}}})
	return err
}

// convertToTMX turns the keys that TMX writes as elements of their own into such elements.
func convertToTMX(e *element) {
	add := func(name string, attrs ...attr) *element {
		child := &element{Place: e.Place, name: name, attrs: attrs}
		e.children = append(e.children, child)
		return child
	}
	if source := e.get("image"); source != "" {
		add("image", attr{"source", source}, attr{"trans", e.get("transparentcolor")},
			attr{"width", e.get("imagewidth")}, attr{"height", e.get("imageheight")})
	}
	switch e.name {
	case "object":
		if e.keyword("point") == "true" {
			add("point")
		}
		if e.keyword("ellipse") == "true" {
			add("ellipse")
		}
	case "text":
		e.text = []byte(e.get("text"))
	case "chunk":
		if data := e.child("data"); data != nil {
			e.text = data.text
		}
	case "layer":
		if kind := e.keyword("type"); kind != "tilelayer" && kind != "" {
			if slices.Contains(layerKinds, kind) {
				e.name = kind
			}
			return
		}
		data := e.child("data")
		if data == nil {
			data = add("data")
		}
		data.attrs = []attr{{"encoding", e.get("encoding")}, {"compression", e.get("compression")}}
		for chunk := range e.all("chunk") {
			data.children = append(data.children, chunk)
		}
	}
}
