//go:build unix

package btdebug

import (
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/internal/reference"
)

// crowd returns a function that takes one frame of 1,000 agents on the reference tree.
func crowd(d *Debugger) func() {
	tree := reference.Tree()
	workers := reference.NewWorkers(1000)
	brains := make([]*bt.Brain[*reference.Worker], len(workers))
	for i := range brains {
		brains[i] = tree.NewBrain(uint64(i))
	}
	for _, brain := range brains {
		Attach(d, "worker", brain)
	}
	return func() {
		d.Frame()
		for i, brain := range brains {
			workers[i].Advance()
			brain.Tick(&workers[i], 1.0/60)
		}
	}
}

// cpuTime includes the garbage collector's, and not the time that a busy machine gives to others.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkRecording compares a crowd that is attached with one that is not, once the record is full.
func BenchmarkRecording(b *testing.B) {
	const frames = 64 // of each crowd's turn, in which every worker changes its job
	empty := heapBytes()
	plain := crowd(nil)
	for range reference.Jobs * frames {
		plain()
	}
	crowdBytes := heapBytes() - empty
	d := New()
	attached := crowd(d)
	for d.record.span().First == 0 {
		attached()
	}
	var spent [2]time.Duration
	turns := 0
	for b.Loop() {
		for i, frame := range []func(){plain, attached} {
			before := cpuTime()
			for range frames {
				frame()
			}
			spent[i] += cpuTime() - before
		}
		turns++
	}
	ticks := float64(turns * frames * 1000)
	b.ReportMetric(float64(spent[0])/ticks, "plain-ns/tick")
	b.ReportMetric(float64(spent[1])/ticks, "attached-ns/tick")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "attached/plain")
	b.ReportMetric(float64(heapBytes()-empty-2*crowdBytes)/1e6, "MB")
	span := d.record.span()
	b.ReportMetric(float64(span.Last-span.First), "ticks-kept")
	runtime.KeepAlive(plain)
	runtime.KeepAlive(attached)
}
