params: {item: null, into: null, seconds: 2}
keys:
  site: {type: point, local: true}
  path: {type: list, local: true}
  cell: {type: point, local: true}
type: memory_sequence
description: Reserves the nearest site, walks there and works it.
children:
  - {type: reserve, item: {param: item}, site: site}
  # However the job ends, even by a halt, the site is released.
  - type: finally
    children:
      - type: memory_sequence
        name: job
        children:
          - {type: plan, to: {key: site}, path: path}
          - {type: for_each, list: path, item: cell, child: {type: walk, to: {key: cell}}}
          - {type: wait, name: labour, seconds: {param: seconds}}
          - {type: take, item: {param: item}}
          - {type: set, key: {param: into}, op: add, value: 1}
      - release
