passed = ok
failed = FAILED
tally = { $passed } passed, { $failed } failed
