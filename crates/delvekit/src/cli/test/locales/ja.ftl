passed = 成功
failed = 失敗
tally = 成功{ $passed }件、失敗{ $failed }件
