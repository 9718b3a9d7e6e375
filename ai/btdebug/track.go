package btdebug

import "context"

// maxSamples bounds the work of one request for a stretch of the timeline.
const maxSamples = 300

// sample is one tick of an agent's timeline.
type sample struct {
	Behavior string `json:"behavior"`
	Node     int    `json:"node"` // that is running or gave the result, or -1
	Leaf     string `json:"leaf,omitempty"`
	Result   string `json:"result,omitempty"` // of the root
	Reason   string `json:"reason,omitempty"` // of Node

	// These are of the node and the key that the request names.
	NodeResult string `json:"nodeResult,omitempty"`
	NodeWhy    string `json:"nodeWhy,omitempty"`
	Value      string `json:"value,omitempty"`
}

// track returns a sample for each tick, and nil where the agent isn't there. It may stop
// short, and the page then asks for the rest.
func track(ctx context.Context, from past, req request) (samples []*extended, err error) {
	err = from.eachMoment(ctx, req.Agent, req.Tick, req.Until, func(m *Moment, host any) {
		if m == nil {
			samples = append(samples, nil)
			return
		}
		s := &extended{own: m.sample(req)}
		if host, ok := host.(LaneHost); ok {
			s.hosts = host.Lanes(m)
		}
		samples = append(samples, s)
	})
	return samples, err
}

func (m *Moment) sample(req request) sample {
	s := sample{Behavior: m.behavior, Node: -1}
	if m.shape == nil {
		return s
	}
	if root := m.nodes[0]; root.Order > 0 || root.running {
		s.Node = m.decidingNode()
		s.Leaf = m.shape.nodes[s.Node].Name
		s.Result = root.result()
		s.Reason = m.why(s.Node)
	}
	inThisTree := req.Tree == "" || req.Tree == m.shape.id
	if node := req.Node; node != nil && *node >= 0 && *node < len(m.nodes) && inThisTree {
		s.NodeResult = m.nodes[*node].result()
		s.NodeWhy = m.why(*node)
	}
	if req.Key != "" {
		s.Value = m.Value(req.Key)
	}
	return s
}
