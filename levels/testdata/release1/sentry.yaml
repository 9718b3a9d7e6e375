version: 1
type: selector
services: [{type: attack}]
children: [chase, patrol, idle]
