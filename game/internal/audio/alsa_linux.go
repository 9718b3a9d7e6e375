package audio

import "github.com/ebitengine/purego"

// silenceDriver stops ALSA from printing a page of errors on a machine with no
// sound card. Its error handler becomes a function of its own that does nothing
// but return a constant.
func silenceDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_NOW|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	if harmless, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, harmless)
	}
}
