//go:build !js && !linux

package audio

func silenceDriver() {}
