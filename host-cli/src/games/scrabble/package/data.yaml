on_reject: continue
range: 0 inf
grader_flags: ignore_sample
