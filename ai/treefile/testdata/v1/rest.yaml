version: 1
type: wait
seconds: 2
