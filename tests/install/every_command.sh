# shellcheck shell=bash
# A case on Volley for each command. They run in the order of --help, and later ones use the logs of `play`.

# Guards throw 6, 1 and 4: two wounds by the first edition, and by the second a rout.
write_dispute() {
  cat >dispute.toml <<'TOML'
game = "volley"
unit = [{ id = "guards", side = "blue", dice = 3 }, { id = "rebels", side = "red", dice = 2 }]
orders = "guards fire rebels : 6 1 4"
claimed.status.rebels = "destroyed"
expect.status.rebels = "ok"
TOML
}

volley_new() {
  gives 0 volley new volley
  volley new volley >starter.toml
}

volley_play() {
  gives 0 volley play starter.toml --bot tactical --bot red=random --seed 1 -o bots.replay
  says 'Result after turn'
  gives 0 volley play dispute.toml -o first.replay
  gives 0 volley play dispute.toml --rules second -o second.replay
  says 'red has lost rebels'
}

volley_orders() { gives 0 volley orders first.replay --at 0 --json && says '"orders":["guards fire rebels"]'; }
volley_rules() { gives 0 volley rules volley fire && says fire.hits_on; }
volley_cost() { gives 0 volley cost starter.toml --json && says '"cost":{"blue":0,"red":0}'; }
volley_replay() { gives 0 volley replay first.replay && says 'guards throws 6 1 4 at rebels'; }
volley_state() { gives 0 volley state second.replay --json && says '"rebels":{"status":"destroyed"'; }

volley_report() {
  gives 0 volley report first.replay -o page.html
  gives 0 grep -q 'guards throws 6 1 4 at rebels' page.html
}

volley_export() {
  gives 0 volley export first.replay -o exported.toml
  gives 0 volley play exported.toml -o exported.replay
  gives 0 cmp first.replay exported.replay
}

volley_judge() { gives 1 volley judge dispute.toml --json && says '"disagrees":["rebels"]'; }
volley_verify() { gives 0 volley verify bots.replay second.replay --json && says '"fatal-wounds":{"premises":1'; }
volley_explain() { gives 0 volley explain second.replay rebels && says 'guards fire rebels'; }
# All three dice must hit, each on 4 to 6.
volley_odds() { gives 0 volley odds dispute.toml --json && says '"destroyed":"1/8"'; }
volley_luck() { gives 0 volley luck first.replay --json && says '"sides":6' '"count":3'; }

volley_test() {
  gives 0 volley test dispute.toml
  gives 1 volley test dispute.toml --rules second
}

volley_check() {
  gives 0 volley check volley --games 20 --seed 1 --jobs 1 --json
  says '"violations":[]'
  gives 1 volley check starter.toml --games 50 --seed 1 --jobs 1 --never 'rebels destroyed'
}

volley_shrink() { gives 1 volley shrink second.replay --never 'rebels destroyed' --jobs 1 && says 'guards fire rebels'; }
volley_diff() { gives 1 volley diff first.replay --against second --json && says '"rebels":["ok","destroyed"]' sixes; }
volley_compare() { gives 0 volley compare starter.toml --against second --games 20 --seed 1 --jobs 1; }
volley_prove() { gives 0 volley prove starter.toml --turns 1; }
volley_table() { gives 0 volley table starter.toml --vary fire.hits_on=2,6 --of "rebels destroyed"; }
volley_sweep() { gives 0 volley sweep starter.toml --vary fire.hits_on=2,6 --games 20 --seed 1 --jobs 1; }

# every_command PROGRAM
every_command() {
  local program=$1 command commands
  # shellcheck disable=SC2317 # The cases call it.
  volley() { "$program" "$@"; }
  write_dispute
  commands=$(commands_of "$program")
  [[ $commands == *verify* ]] || fail "No commands were found in --help."
  for command in $commands; do
    declare -F "volley_$command" >/dev/null || fail "tests/install/every_command.sh has no case for $command."
    "volley_$command"
  done
}
