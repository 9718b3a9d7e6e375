- id: honey # its icon is sprites/upgrade/honey.png
  build: clocksmith
  title: Honey
  about: One more health, and a quicker step.
  add: {health: 1, speed: 0.5}
