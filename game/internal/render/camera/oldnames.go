package camera

// Shot is the old name of Target.
type Shot = Target
