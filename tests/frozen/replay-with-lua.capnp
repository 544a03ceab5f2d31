@0xd3a1c56f9b0e7742;
# The rollcall log, format 1. This file is its specification. It only ever grows, and Record may not even do that.
#
# A log is a stream of packed, single-segment messages, each a Record:
#
#   header link (events link)* seal
#
# A link holds the BLAKE2b-256 of the raw bytes of the link before it, if there is one, followed by the raw
# bytes of the record between them. The seal repeats the last link's digest, which is the log's digest.
# A reader rebuilds each link and the seal, compares them byte for byte, and refuses anything after the seal.
# So the packing of those two is part of the format, as Cap'n Proto 0.9 does it. A word of zeroes is followed by the
# count of all the zero words that come next. A word with no zero byte is followed by the count of all the next words
# that have at most one, and by those words as they are. A count is at most 255, and no run passes from the segment
# table into the segment.
# Every later format keeps the first two records as they are here, so that damage can be told from age.

using Cxx = import "/capnp/c++.capnp";
$Cxx.namespace("rollcall::wire");

const logMagic :UInt64 = 0x6c6c61636c6c6f72;  # "rollcall", little-endian
const logFormat :UInt16 = 1;

struct Record {
  # Never add a field, here or in the seal. A larger Record would be rebuilt as other bytes, and every stored link and
  # seal would read as damaged. What is new goes into Header or Event.

  magic @0 :UInt64;   # logMagic, in the header's record only
  format @1 :UInt16;  # likewise
  union {
    header @2 :Header;
    events @3 :List(Event);  # 256, or in the last such record 1 to 256
    link @4 :Data;
    seal :group {
      digest @5 :Data;
      events @6 :UInt32;  # how many the log holds
    }
  }
}

# ---- Values

using Cell = Int32;
using Entity = UInt32;  # kind << 16 | row. 0 is the game itself, and means nobody where a piece is wanted.
using Word = UInt16;    # an index into Header.words; word 0 is empty
using Rule = UInt16;    # an index into Header.rules
using Source = UInt16;  # 1 + an index into Header.ruleValues; 0 is none

const firstPiece :Entity = 0x10000;  # kind 1, row 0

enum Type {
  # How a cell is read. A pair is high << 16 | low, each a signed 16-bit number.
  none @0;
  number @1;
  flag @2;
  word @3;
  entity @4;
  hex @5;     # the pair column + 4096 * grid, row. The grid is 0 for names CCRR, 2 for RRCC and 4 for A1, plus 1 if
              # odd columns are low
  point @6;   # the pair x, y in hundredths of an inch; -32768, -32768 is no given point
  length @7;  # hundredths of an inch
  ratio @8;   # the pair over, under
  side @9;    # 0 neither, 1 the first, 2 the second
  choice @10; # an index into the field's choices
  name @11;   # the 32-bit FNV-1a hash of the UTF-8 bytes of one of Header.names
}

enum Standing {
  published @0;
  reported @1;
  interpretation @2;
  standIn @3;
  house @4;
  rulebook @5;  # on an owner's word; firmer than an interpretation
}

# ---- Header

struct Header {
  # All that the events refer to, so that a log reads without its game's code. No clock, path or build goes in.

  game @0 :Text;
  revision @1 :UInt32;  # of the game's rules as rollcall implements them; apart from the format
  title @2 :Text;
  sides @3 :List(Text);  # two; the first moves first
  turns @4 :UInt32;
  phases @5 :List(Text);
  sequence @6 :List(UInt8);  # the phases of a player turn, in order

  words @7 :List(Text);  # verbs, purposes of rolls, outcomes and labels; from "", "end", "win", "draw"
  rules @8 :List(RuleInfo);
  kinds @9 :List(Kind);
  pieces @10 :List(Piece);

  rulesName @11 :Text;
  edition @12 :Text;  # that the rule set extends
  ruleValues @13 :List(RuleValue);
  rulebookTitle @16 :Text;  # from which an owner says that he copied the values with that standing
  confirmedRules @17 :List(Text);  # the ids of the rules that he says are as it has them

  setup @14 :Node;  # the scenario's map and factors, in the keys of a scenario file
  start @15 :Clock;
  names @18 :List(Text);  # that the scenario or its rules bring, such as weapons'; absent if there are none
  gameScript @19 :Text;  # the whole game, if it is written in Lua

  struct RuleInfo {
    id @0 :Text;
    standing @1 :Standing;  # under this rule set
    sentence @2 :Text;
  }

  struct Kind {
    # A table of the position. Kind 0 has one row, with the fields over, winner, first_points, second_points.
    name @0 :Text;
    marker @1 :Bool;  # Rows are created and removed in play, and no cell refers to one.
    fields @2 :List(Field);
    opening @3 :List(Cell);  # the opening position, row after row
  }

  struct Field {
    # A field named "secret", of type side, says who may see its entity: that side alone, or with 0 both.
    name @0 :Text;
    type @1 :Type;
    choices @2 :List(Text);

    # A field named "status" has its choices from the best to the worst, and the first so many leave a piece in play.
    # With 0 it is a status only if they are ok, pinned, damaged, suppressed and destroyed, of which the last does not.
    inPlay @3 :UInt8;
  }

  struct Piece {
    # An entity with a name. Pieces come in the order of their entities.
    name @0 :Text;
    side @1 :UInt8;  # 0 or 1
    entity @2 :Entity;
    sort @3 :Text;
  }

  struct RuleValue {
    path @0 :Text;
    text @1 :Text;
    standing @2 :Standing;
    script @3 :Text;  # the Lua, of which `text` is then a summary
  }
}

struct Node {
  key @0 :Text;  # for a member of a table
  union {
    null @1 :Void;
    flag @2 :Bool;
    integer @3 :Int64;
    decimal @4 :Text;
    text @5 :Text;
    list @6 :List(Node);
    table @7 :List(Node);
  }
}

struct Clock {
  turn @0 :UInt32;
  side @1 :UInt8;   # whose player turn it is: 0 or 1
  phase @2 :UInt8;  # an index into Header.phases
}

# ---- Events

struct Event {
  # Events are numbered from 1, in the order of the file. An episode is an order or a phase with all that
  # follows it up to the next. The first event begins the phase Header.start; each later phase is the next.
  #
  # Each kind is a group, which spares a pointer, and each default is the commonest value, which packs to nothing.

  cause @0 :UInt32 = 1;  # how many events back; 0 for an order and for the first event

  union {
    change :group {
      # Sets one cell.
      entity @1 :Entity = .firstPiece;
      before @2 :Cell;
      after @3 :Cell;
      field @4 :UInt8;
    }
    create :group {
      # Inserts a marker at this row.
      entity @5 :Entity;
      cells @6 :List(Cell);
    }
    remove :group {
      # Removes a marker; those after it each move up a row.
      entity @7 :Entity;
      cells @8 :List(Cell);
    }
    phase :group {
      turn @9 :UInt32;
      side @10 :UInt8;
      phase @11 :UInt8;
      seed @12 :Seed;
    }
    order :group {
      # The verb "end" is a pass. The empty verb is a standing order, whose arguments are a side and a number:
      # 0 decline, 1 hold fire, 2 react as bot, 3 hold fire all game, 4 react as bot all game, 5 ask me.
      verb @13 :Word;
      side @14 :UInt8;
      phase @15 :UInt8;
      turn @16 :UInt32;
      by @17 :UInt8;  # as a cell of type side; neither for a pass or the umpire
      secret @18 :Bool;  # Only the side that gave it may see its arguments.
      authority @19 :Authority;
      actors @20 :List(Entity);
      arguments @21 :List(Argument);
      seed @22 :Seed;
    }
    roll :group {
      purpose @23 :Word;
      who @24 :Entity = .firstPiece;      # with the clock, the purpose and the occurrence, its key
      subject @25 :Entity = .firstPiece;  # the piece that it is rolled for
      sides @26 :UInt16;
      table @27 :Source;       # for a die read off a table, the cell for face 1
      occurrence @28 :UInt32;  # earlier rolls in this phase with this purpose and who
      faces @29 :List(UInt16);
      bands @30 :List(Band);   # what the faces mean; absent for a lot
      thrown @31 :List(Bool);  # for each face, whether it was thrown at a table; absent if none was
      paired @38 :Bool;        # Its two faces are added, and the bands are runs of totals.
    }
    ruling :group {
      rule @32 :Rule;
      actor @33 :Entity = .firstPiece;
      subject @34 :Entity = .firstPiece;
      outcome @35 :Word;
      standing @36 :Standing;  # the weakest that it used
      items @37 :List(Item);
    }
  }
}

struct Seed {
  # Where it is present, faces that are not thrown come from it, from that event on. See docs/dice.md.
  value @0 :UInt64;
}

enum Authority {
  # On whose word an order stands.
  rules @0;
  players @1;  # They vouch for part of it, such as the odds.
  umpire @2;
}

struct Argument {
  value @0 :Cell;
  type @1 :Type;
}

struct Band {
  # A run of faces that mean the same. It begins after the band before it.
  upTo @0 :UInt16;
  outcome @1 :Word;
  decides @2 :Bool;  # One such face settles the roll.
}

struct Item {
  # A figure or a modifier of a ruling, with the rule that brings it.
  value @0 :Cell;
  rule @1 :Rule;
  label @2 :Word;
  type @3 :Type;
  effect @4 :Effect;
  standing @5 :Standing;
  source @6 :Source;

  enum Effect {
    fact @0;
    times @1;
    shift @2;  # by columns, to the left if negative
    plus @3;
    dice @4;  # more in a pool
  }
}
