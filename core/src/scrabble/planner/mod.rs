//! Plans the whole board first, then plays the plan as tiles arrive.
