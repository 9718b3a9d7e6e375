package tiled

// template is a template file that has been opened.
type template struct {
	object  *Object // nil if it could not be read
	reading bool
}

// template returns the object of a template file, or nil after reporting why not.
func (r *Reader) template(name string, from Place, depth int) *Object {
	if t, ok := r.templates[name]; ok {
		if t.reading {
			r.Errorf(from, "template %s refers to itself", name)
		}
		return t.object
	}
	// A folder that links to itself gives one file endless names.
	if depth > maxDepth {
		r.Errorf(from, "templates refer to each other deeper than the limit of 100")
		return nil
	}
	t := &template{reading: true}
	r.templates[name] = t
	if e := r.open(name, "template", from); e != nil {
		if object := e.child("object"); object != nil {
			t.object = r.object(object, r.readTilesets(e), depth+1)
		} else {
			r.Errorf(e.Place, "the template has no object")
		}
	}
	t.reading = false
	return t.object
}
