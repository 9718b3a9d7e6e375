package insight

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Sizes in the font's pixels.
const (
	nodeHeight    = 13
	rootHeight    = 25
	serviceHeight = 29
	rowGap        = 2
	indent        = 12
	columnGap     = 24 // between the root and its children
	iconWidth     = 12
	resultWidth   = 10
	statusWidth   = 72
	maxNameWidth  = 110
	maxIndents    = 8 // levels that are indented
)

// nodeResult is what became of a node on the last tick.
type nodeResult uint8

const (
	untried nodeResult = iota
	failed
	passed
	running
)

// diagram is a live tree laid out: the root and its services on the left, and its children fanning
// out to the right in order of priority, each with its own children and services indented below it.
type diagram struct {
	brain *bt.Brain[*ai.Agent]
	boxes []box // the root first
	size  image.Point
	leaf  string // the type of the leaf that runs

	detail detail
	nodes  []bt.NodeInfo
}

// detail is how a tree is shown. Each level takes less room than the one before.
type detail uint8

const (
	whole    detail = iota
	folded          // branches that don't run are closed
	stacked         // and the root is above its children, not beside them
	narrowed        // and only the neighbours of a running node are listed
	pathOnly        // and not even those
	summary         // only the root, the running leaf and one active service
)

type box struct {
	image.Rectangle
	parent     int // its box; -1 for the root
	service    int // its index, or -1 for a node
	name, note string
	icon       *assets.Frame
	result     nodeResult
}

func newDiagram(brain *bt.Brain[*ai.Agent], detail detail) diagram {
	d := diagram{brain: brain, detail: detail, nodes: brain.Tree().Nodes()}
	root := &d.nodes[0]
	first := box{
		parent: -1, service: -1, name: shortName(root.Name),
		note: words.Rules[root.Type], result: d.resultOf(root, nil),
	}
	first.Max = image.Pt(max(textWidth(first.name), textWidth(first.note), statusWidth)+10, rootHeight)
	d.boxes = append(d.boxes, first)
	switch {
	case detail == summary:
		d.addSummary(image.Pt(indent, rootHeight+2*rowGap))
	case detail >= stacked:
		d.addBelow(root, 0, image.Pt(indent, rootHeight+2*rowGap), 0)
	default:
		d.addBeside(root)
	}
	for _, b := range d.boxes {
		if b.parent >= 0 && b.service < 0 {
			b.Max.X += max(resultWidth, 4+textWidth(b.note))
		}
		d.size = image.Pt(max(d.size.X, b.Max.X), max(d.size.Y, b.Max.Y))
	}
	return d
}

// addBeside lays out the root's services under it and its children in a second column, both centred.
func (d *diagram) addBeside(root *bt.NodeInfo) {
	left := rootHeight
	width := d.boxes[0].Dx()
	for _, i := range root.Services {
		left = d.addService(i, 0, image.Pt(0, left+14), width)
	}
	column := len(d.boxes)
	right := d.addChildren(root, 0, image.Pt(width+columnGap, 0), 0) - rowGap
	for i := range d.boxes {
		height := right
		if i < column {
			height = left
		}
		d.boxes[i].Rectangle = d.boxes[i].Add(image.Pt(0, (max(left, right)-height)/2))
	}
}

// addSummary lays out the last active service and the running leaf under the root, with no branch between.
func (d *diagram) addSummary(at image.Point) {
	for i := range slices.Backward(d.brain.Tree().Services()) {
		if d.brain.Service(i).Active {
			at.Y = d.addService(i, 0, at, 0) + rowGap
			break
		}
	}
	for _, n := range d.nodes[1:] {
		if n.Kind == bt.LeafKind && d.brain.IsRunning(n.Index) {
			d.addChildren(&bt.NodeInfo{Children: []int{n.Index}}, 0, at, 0)
			break
		}
	}
}

// addBelow lays out a node's services and children from a corner downward, and returns where they end.
func (d *diagram) addBelow(n *bt.NodeInfo, parent int, at image.Point, depth int) int {
	for _, service := range n.Services {
		at.Y = d.addService(service, parent, at, 0) + rowGap
	}
	return d.addChildren(n, parent, at, depth)
}

// addChildren is addBelow without the services.
func (d *diagram) addChildren(n *bt.NodeInfo, parent int, at image.Point, depth int) int {
	if n.Kind == bt.LeafKind && d.brain.IsRunning(n.Index) {
		d.leaf = n.Type
	}
	children := n.Children
	if d.detail >= narrowed {
		neighbours := 1
		if d.detail == pathOnly {
			neighbours = 0
		}
		active := max(slices.IndexFunc(children, d.brain.IsRunning), 0)
		children = children[max(active-neighbours, 0):min(active+neighbours+1, len(children))]
	}
	for _, i := range children {
		child := &d.nodes[i]
		result := d.resultOf(child, n)
		// it only wraps another file's root
		if child.Type == "subtree" && child.Name == child.Type && len(child.Children) == 1 {
			child = &d.nodes[child.Children[0]]
		}
		b := box{
			parent: parent, service: -1, name: shortName(child.Name), note: words.Rules[child.Type], result: result,
		}
		open := d.detail == whole || b.result == running
		if !open && len(child.Children) > 0 {
			b.note = fmt.Sprintf(words.Hidden, len(child.Children))
		}
		size := image.Pt(textWidth(b.name)+8, nodeHeight)
		b.icon = behaviorIcon(child.Name, child.Type)
		if b.icon != nil {
			size.X += iconWidth
		}
		if b.note != "" { // the result's mark goes inside the box, so that the note never shifts
			size.X += resultWidth
		}
		b.Rectangle = image.Rectangle{Min: at, Max: at.Add(size)}
		d.boxes = append(d.boxes, b)
		at.Y = b.Max.Y + rowGap
		if open {
			at.Y = d.addBelow(child, len(d.boxes)-1,
				at.Add(image.Pt(min(maxIndents-depth, 1)*indent, 0)), min(depth+1, maxIndents))
		}
	}
	return at.Y
}

// addService lays out a service's card, and returns where it ends. With no width given it takes one line.
func (d *diagram) addService(i, parent int, at image.Point, width int) int {
	info := &d.brain.Tree().Services()[i]
	b := box{parent: parent, service: i, name: shortName(info.Name), icon: behaviorIcon(info.Type)}
	if d.brain.Service(i).Active {
		b.result = running
	}
	size := image.Pt(width, serviceHeight)
	if width == 0 {
		size = image.Pt(iconWidth+textWidth(b.name)+statusWidth+12, nodeHeight+5)
	}
	b.Rectangle = image.Rectangle{Min: at, Max: at.Add(size)}
	d.boxes = append(d.boxes, b)
	return b.Max.Y
}

// resultOf tells a node's result from its place: a selector only gets to a child when those before it
// have failed, and a sequence when they have passed. Other composites promise no order.
func (d *diagram) resultOf(n, parent *bt.NodeInfo) nodeResult {
	if d.brain.IsRunning(n.Index) {
		return running
	}
	if parent == nil || slices.IndexFunc(parent.Children, d.brain.IsRunning) < slices.Index(parent.Children, n.Index) {
		return untried
	}
	switch strings.TrimPrefix(parent.Type, "memory_") {
	case "selector":
		return failed
	case "sequence":
		return passed
	}
	return untried
}

// shortName returns a name from a tree file as one line that fits a box.
func shortName(name string) string {
	return text.Shorten(strings.Join(strings.Fields(name[:min(len(name), 200)]), " "), text.Style{Width: maxNameWidth})
}
