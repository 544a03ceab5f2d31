/* Volley under its first edition, for SPIN: the battle of volley.toml. Squads 0 to 3 are blue, and 4 to 7 red.
   Each order and each pass is one atomic step, so SPIN stores the positions that `prove` does. */
#define TURNS 2
#define FATAL 3

byte wounds[8];
bit fired[8];
bit destroyed[8];
byte turn = 1;
bit side;
bit over;

#define ENEMY(n) (4 * (1 - side) + n)
#define OWN(n) (4 * side + n)
#define HAS_TARGET !(destroyed[ENEMY(0)] && destroyed[ENEMY(1)] && destroyed[ENEMY(2)] && destroyed[ENEMY(3)])
#define CAN_FIRE(n) (!over && !fired[OWN(n)] && !destroyed[OWN(n)] && HAS_TARGET)

inline wound(target, hits) {
  d_step {
    wounds[target] = (wounds[target] + hits > FATAL -> FATAL : wounds[target] + hits);
    destroyed[target] = (wounds[target] >= FATAL);
    assert(!destroyed[target] || wounds[target] >= FATAL)
  }
}

inline roll(target, dice) {
  if
  :: wound(target, 0)
  :: wound(target, 1)
  :: dice >= 2 -> wound(target, 2)
  :: dice >= 3 -> wound(target, 3)
  fi
}

inline fire(squad, dice) {
  fired[OWN(squad)] = 1;
  if
  :: !destroyed[ENEMY(0)] -> roll(ENEMY(0), dice)
  :: !destroyed[ENEMY(1)] -> roll(ENEMY(1), dice)
  :: !destroyed[ENEMY(2)] -> roll(ENEMY(2), dice)
  :: !destroyed[ENEMY(3)] -> roll(ENEMY(3), dice)
  fi
}

active proctype game() {
end:
  do
  :: atomic { CAN_FIRE(0) -> fire(0, 1) }
  :: atomic { CAN_FIRE(1) -> fire(1, 2) }
  :: atomic { CAN_FIRE(2) -> fire(2, 2) }
  :: atomic { CAN_FIRE(3) -> fire(3, 3) }
  :: d_step {
       !over ->
       fired[OWN(0)] = 0; fired[OWN(1)] = 0; fired[OWN(2)] = 0; fired[OWN(3)] = 0;
       if
       :: side && turn == TURNS -> over = 1
       :: else -> turn = turn + side; side = !side
       fi
     }
  od
}
