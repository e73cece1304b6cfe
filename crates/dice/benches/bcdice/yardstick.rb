# For each line of "ID COMMAND ROLLS", prints the CPU seconds that BCDice takes to roll it that often.
require "bcdice"

$stdout.sync = true
$stdin.each_line do |line|
  id, command, rolls = line.split
  system = BCDice.dynamic_load(id)
  began = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)
  rolls.to_i.times { system.eval(command).text }
  puts Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID) - began
end
