#include "rollcall/study/prove/proof.h"

#include <algorithm>
#include <map>

#include "rollcall/core/text.h"
#include "rollcall/engine/house_rules.h"
#include "rollcall/input/toml.h"
#include "rollcall/study/prove/shortest_game.h"
#include "rollcall/study/prove/state_store.h"
#include "rollcall/study/search/counterexample.h"
#include "rollcall/study/search/reachable_positions.h"

namespace rollcall {
namespace {

using Moves = Explorer::Moves;

/// A move that breaks an invariant.
struct BreakingMove {
  std::string invariant;
  StateStore::Id from{};
  Moves among{};
  int orders = 0;
  std::size_t pieces = 0;
};

/// A run of states for one thread, and what comes of them.
struct ProofJob {
  struct Reached {
    StateStore::Id parent{};
    StateStore::Hash hash{};
    std::size_t start = 0;  ///< in `bytes`
    std::size_t size = 0;
  };

  std::vector<StateStore::Id> states;
  std::vector<Reached> reached;
  std::string bytes;
  std::uint64_t steps = 0;
  std::vector<BreakingMove> breaking;
  Explorer::Totals totals;
  bool is_done = false;

  /// Gives each that was reached, and its state, to `visit`, which is to look for it in the store.
  template <class Visit>
  bool all_reached(const StateStore& store, Visit visit) const {
    for (std::size_t number = 0; number < reached.size(); ++number) {
      if (number + StateStore::looks_ahead < reached.size())
        store.prefetch(reached[number + StateStore::looks_ahead].hash);
      if (!visit(reached[number], std::string_view(bytes).substr(reached[number].start, reached[number].size)))
        return false;
    }
    return true;
  }
};

/// Keeps only the first breach of an invariant, unless a later one is as short and has fewer pieces.
void note_breaking_move(const BreakingMove& move, std::vector<BreakingMove>& known) {
  const auto same = std::ranges::find(known, move.invariant, &BreakingMove::invariant);
  if (same == known.end()) return known.push_back(move);
  if (move.orders == same->orders && move.pieces < same->pieces) *same = move;
}

/// Threads explore states in batches, and only read the store. What they reach is added between batches and in order,
/// so nothing depends on their number.
class Prover {
 public:
  Prover(std::span<const ProofOpenings> openings, const UserInvariants& asked_for, const ProofOptions& options)
      : openings_(openings), asked_for_(asked_for), options_(options), store_(options.most_bytes) {
    for (const ProofOpenings& each : openings) add_setup(each);
    if (proof_.subjects.empty())
      throw InputError("these rules promise nothing that can be proved; name an invariant or a claim");
  }

  Proof run() && {
    if (add_openings()) search();
    if (options_.reached) list_positions();
    for (Proof::Subject& subject : proof_.subjects) subject.premises = totals_.premises[subject.invariant];
    proof_.left_out = std::move(totals_.left_out);
    proof_.has_sampled_faces = totals_.has_sampled_faces;
    for (const BreakingMove& move : breaking_) proof_.found.push_back(counterexample_for(move));
    return std::move(proof_);
  }

 private:
  /// A place in the store, which may be its end.
  struct Cursor {
    std::uint64_t passed = 0;
    StateStore::Id last{};

    StateStore::Id advance(const StateStore& store) { return last = passed++ == 0 ? last : store.after(last); }
  };

  void add_setup(const ProofOpenings& openings) {
    InvariantSelection claims = asked_for_.invariants_on(*openings.setup);
    claims.keep_only([&](const Claim& claim) { return is_to_be_proved(claim); });
    for (const Claim& claim : claims.all()) {
      if (claim.proof.reads_faces) detail_ = EveryFall::Detail::faces;
      if (std::ranges::count(proof_.subjects, claim.name, &Proof::Subject::invariant) == 0)
        proof_.subjects.push_back({claim.name});
    }
    setups_.push_back({openings.setup, openings.first, std::move(claims)});
  }

  bool is_to_be_proved(const Claim& claim) {
    if (asked_for_.empty() ? !claim.claimed : !asked_for_.asks_for(claim.name)) return false;
    if (claim.proof.has_known_memory) return true;
    if (!asked_for_.empty())
      throw InputError(fmt::format("{} cannot be proved, since it does not say what it remembers", claim.name));
    if (std::ranges::count(proof_.unprovable, claim.name) == 0) proof_.unprovable.push_back(claim.name);
    return false;
  }

  bool add_openings() {
    bool goes_on = true;
    for (std::size_t number = 0; number < setups_.size() && goes_on; ++number) {
      openings_[number].for_each([&](const Position& opening) {
        const std::string state = Explorer::opening_state(number, setups_[number], opening);
        goes_on = add(state, StateStore::hash_of(state), std::nullopt) &&
                  (!options_.workers.stopped() || end_with(Proof::End::stopped));
        proof_.size.openings = store_.size();
        show_progress();
        return goes_on;
      });
    }
    if (!goes_on || store_.size() > 0) return goes_on;
    const std::vector<std::string> flaws = flaws_of(*setups_.front().setup, setups_.front().usual);
    throw InputError(fmt::format("the rules allow no set-up within these bounds{}{}", flaws.empty() ? "" : ": ",
                                 joined(flaws, "; ")));
  }

  /// A pass costs nothing, so each depth is the states that its orders reach, and all that passes lead to from those.
  void search() {
    Cursor passes;
    Cursor orders;
    for (; passes.passed < store_.size(); ++orders_given_) {
      if (!explore_rest(passes, Moves::passes, UINT64_MAX)) return;
      if (has_found_all()) return void(end_with(Proof::End::all_found));
      proof_.size.depth = orders_given_;
      if (!explore_rest(orders, Moves::orders, store_.size())) return;
    }
    if (has_found_all()) end_with(Proof::End::all_found);
  }

  bool explore_rest(Cursor& cursor, Moves moves, std::uint64_t end) {
    // A state may have one move or thousands, so batches are sized by the moves of the one before.
    constexpr std::uint64_t steps_to_a_batch = 100'000;
    constexpr std::uint64_t fewest_states = 4;
    for (std::uint64_t states = fewest_states; cursor.passed < std::min(end, store_.size());) {
      const std::uint64_t taken = std::min(states, std::min(end, store_.size()) - cursor.passed);
      const std::uint64_t steps_before = proof_.size.steps;
      if (!explore_batch(jobs_for(cursor, taken, orders_after(moves)), moves)) return false;
      const std::uint64_t work = proof_.size.steps - steps_before + taken;
      states = std::clamp(taken * steps_to_a_batch / work, fewest_states, 2 * states);
    }
    return true;
  }

  int orders_after(Moves moves) const { return orders_given_ + (moves == Moves::orders ? 1 : 0); }

  std::vector<ProofJob> jobs_for(Cursor& cursor, std::uint64_t states, int orders) const {
    constexpr std::uint64_t jobs_to_a_batch = 128;
    const std::size_t too_many_pieces = pieces_to_beat(orders);
    std::vector<ProofJob> jobs;
    for (std::uint64_t number = 0; number < states; ++number) {
      const StateStore::Id id = cursor.advance(store_);
      if (too_many_pieces != SIZE_MAX && pieces_of(id) >= too_many_pieces) continue;
      if (jobs.empty() || jobs.back().states.size() > states / jobs_to_a_batch) jobs.emplace_back();
      jobs.back().states.push_back(id);
    }
    return jobs;
  }

  bool explore_batch(std::vector<ProofJob> jobs, Moves moves) {
    run_in_parallel(jobs.size(), options_.workers, [&](std::size_t number) { do_job(jobs[number], moves); });
    for (const ProofJob& job : jobs) {
      if (!job.is_done) return end_with(Proof::End::stopped);
      proof_.size.steps += job.steps;
      totals_.add(job.totals);
      for (const BreakingMove& move : job.breaking) note_breaking_move(move, breaking_);
      if (!job.all_reached(store_, [&](const ProofJob::Reached& each, std::string_view state) {
            return add(state, each.hash, each.parent);
          }))
        return false;
    }
    show_progress();
    return true;
  }

  void do_job(ProofJob& job, Moves moves) const {
    constexpr std::uint64_t steps_between_looks_at_the_clock = 256;
    Explorer explorer(setups_, detail_, options_.grid);
    StateStore::Id from{};
    const Explorer::MoveSink keep = [&](const Explorer::Move& move) {
      for (const Violation& violation : move.violations)
        note_breaking_move({violation.invariant, from, moves, orders_after(moves), pieces_of(from)}, job.breaking);
      job.reached.push_back({from, StateStore::hash_of(move.state), job.bytes.size(), move.state.size()});
      job.bytes += move.state;
      return ++job.steps % steps_between_looks_at_the_clock != 0 || !options_.workers.stopped();
    };
    try {
      job.is_done = std::ranges::all_of(
          job.states, [&](StateStore::Id id) { return explorer.explore(store_[from = id], moves, keep); });
    } catch (const LuaError& error) {
      throw error.during(from_this_position(*setups_[Explorer::setup_of(store_[from])].setup, explorer.position()));
    }
    job.totals = std::move(explorer).totals();

    // What is dropped here is spared to the one thread that adds.
    std::vector<ProofJob::Reached> unknown;
    job.all_reached(store_, [&](const ProofJob::Reached& each, std::string_view state) {
      if (!store_.contains(state, each.hash)) unknown.push_back(each);
      return true;
    });
    job.reached = std::move(unknown);
  }

  bool add(std::string_view state, StateStore::Hash hash, std::optional<StateStore::Id> parent) {
    const StateStore::Added added = store_.add(state, hash, parent);
    if (added == StateStore::Added::yes && parent) ++proof_.size.positions;
    proof_.size.bytes = store_.bytes();
    return added != StateStore::Added::no_room || end_with(Proof::End::no_room);
  }

  bool has_found_all() const { return breaking_.size() >= (asked_for_.empty() ? 1 : proof_.subjects.size()); }

  /// Once all are found, only a game as short and with fewer pieces than this is of any use.
  std::size_t pieces_to_beat(int orders) const {
    if (!has_found_all()) return SIZE_MAX;
    std::size_t pieces = 0;
    for (const BreakingMove& move : breaking_) pieces = std::max(pieces, move.orders == orders ? move.pieces : 0);
    return pieces;
  }

  std::size_t pieces_of(StateStore::Id id) const {
    return setups_[Explorer::setup_of(store_[id])].setup->frame().pieces.size();
  }

  /// Gives false, for the caller to pass on.
  bool end_with(Proof::End end) { return proof_.end = end, false; }

  void show_progress() const {
    if (options_.progress) options_.progress(proof_.size);
  }

  void list_positions() const {
    Explorer explorer(setups_, detail_, options_.grid);
    for (Cursor cursor; cursor.passed < store_.size();) {
      const StateStore::Id id = cursor.advance(store_);
      explorer.explore(store_[id], Moves::passes, [](const Explorer::Move& /*move*/) { return false; });
      if (store_.parent_of(id)) options_.reached(explorer.position());
    }
  }

  Counterexample counterexample_for(const BreakingMove& move) const {
    std::vector<std::string_view> states;
    for (std::optional id = move.from; id; id = store_.parent_of(*id)) states.insert(states.begin(), store_[*id]);
    Explorer explorer(setups_, detail_, options_.grid);
    const SharedSetup& setup = setups_[Explorer::setup_of(states.front())].setup;
    return as_counterexample(game_through(explorer, setup, states, move.among, move.invariant), move.invariant,
                             asked_for_);
  }

  std::span<const ProofOpenings> openings_;
  const UserInvariants& asked_for_;
  const ProofOptions& options_;
  std::vector<SetupToProve> setups_;
  EveryFall::Detail detail_ = EveryFall::Detail::meanings;
  StateStore store_;
  int orders_given_ = 0;  ///< in the games that are being explored
  std::vector<BreakingMove> breaking_;
  Explorer::Totals totals_;
  Proof proof_;
};

}  // namespace

Proof prove(std::span<const ProofOpenings> openings, const UserInvariants& asked_for, const ProofOptions& options) {
  const UserInvariants followed = asked_for.for_proof();
  return Prover(openings, followed, options).run();
}

}  // namespace rollcall
