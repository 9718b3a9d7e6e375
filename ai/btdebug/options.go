package btdebug

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// DefaultRecordLimit is the bytes of memory that the record of the past may take.
const DefaultRecordLimit = 64_000_000

// An Option changes how a Debugger works.
type Option func(*options)

type options struct {
	title          string
	ticksPerSecond float64
	recordLimit    int
	output         io.Writer
	plugin         fs.FS
	host           any
	log            func(r *recorder, run []byte, behavior string)
}

func newOptions(all []Option) options {
	o := options{ticksPerSecond: 60, recordLimit: DefaultRecordLimit, output: os.Stderr}
	if len(os.Args) > 0 {
		o.title = filepath.Base(os.Args[0])
	}
	for _, option := range all {
		option(&o)
	}
	return o
}

// WithTitle names the program on the page. The default is the name of its executable.
func WithTitle(title string) Option { return func(o *options) { o.title = title } }

// WithFrameRate says how often the program calls Frame in a second, so that the page
// can show ticks as time. The default is 60, and stays if the rate is not above 0.
func WithFrameRate(perSecond float64) Option {
	return func(o *options) {
		if perSecond > 0 && perSecond < 1e9 {
			o.ticksPerSecond = perSecond
		}
	}
}

// WithRecordLimit bounds the memory of the record, in bytes. The oldest ticks go first.
// Each agent's present state is kept whatever the limit.
func WithRecordLimit(bytes int) Option { return func(o *options) { o.recordLimit = bytes } }

// WithOutput says where Serve prints the URL. The default is standard error.
func WithOutput(w io.Writer) Option { return func(o *options) { o.output = w } }

// WithPlugin adds files to the page, which imports their plugin.js.
func WithPlugin(files fs.FS) Option { return func(o *options) { o.plugin = files } }

// WithHost gives a plug-in its data. The host has any of the methods of [SettingHost],
// [MapHost], [MindHost], [ServiceHost], [LaneHost] and [CommandHost].
//
// Map and Command are called inside Frame, so they may touch the program's state. The
// others are called on a page's goroutine, and must use only their arguments and what
// never changes.
func WithHost(host any) Option { return func(o *options) { o.host = host } }
