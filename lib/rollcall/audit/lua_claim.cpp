#include "rollcall/audit/lua_claim.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <lua.hpp>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/lua/claim_memory.h"
#include "rollcall/lua/sandbox.h"
#include "rollcall/lua/source_outline.h"
#include "rollcall/lua/watched_tables.h"

namespace rollcall {

struct LuaClaim::File {
  Source source;
  OrderOdds odds_of;
  LuaOutline outline{source.text};
};

struct LuaClaim::SharedReads {
  std::mutex mutex;
  ClaimReads reads;
};

namespace {

/// A claim's file, running in one game.
class ScriptedInvariant final : public Invariant {
 public:
  /// With no game, the file is only run to see what it defines.
  ScriptedInvariant(std::shared_ptr<const LuaClaim::File> file, std::shared_ptr<const GameData> game,
                    std::shared_ptr<LuaClaim::SharedReads> all_reads = nullptr, std::function<void(Seq)> progress = {})
      : file_(std::move(file)),
        game_(std::move(game)),
        all_reads_(std::move(all_reads)),
        progress_(std::move(progress)) {
    lua_.call([this](lua_State* state) {
      offer_functions(state);
      watch_reads(state, reads_);
    });
    lua_.run(file_->source);
  }
  ScriptedInvariant(const ScriptedInvariant&) = delete;
  ScriptedInvariant& operator=(const ScriptedInvariant&) = delete;
  ~ScriptedInvariant() override {
    if (!all_reads_) return;
    const std::scoped_lock lock(all_reads_->mutex);
    all_reads_->reads.add(reads_);
  }

  void on_opening(Watch& watch) override { call("on_opening", watch, nullptr); }
  void on_phase(const Phase& /*phase*/, Watch& watch) override { call("on_phase", watch, &watch.event()); }
  void on_order(const Given& /*given*/, Watch& watch) override { call("on_order", watch, &watch.event()); }
  void on_roll(const Roll& /*roll*/, Watch& watch) override { call("on_roll", watch, &watch.event()); }
  void on_ruling(const Ruling& /*ruling*/, Watch& watch) override { call("on_ruling", watch, &watch.event()); }
  void on_change(const Change& /*change*/, Watch& watch) override { call("on_change", watch, &watch.event()); }
  void on_settled(Watch& watch) override { call("on_settled", watch, nullptr); }

  /// Before any other call.
  void follow_memory() {
    lua_.call([this](lua_State* state) { memory_.emplace(state); });
  }

  void remember(Memory& memory, const Watch& /*watch*/) override {
    std::string bytes;
    if (!memory.is_restoring()) lua_.call([&](lua_State* state) { bytes = memory_.value().save(state); });
    memory(bytes);
    if (memory.is_restoring()) lua_.call([&](lua_State* state) { memory_.value().restore(state, bytes); });
  }

  /// The names of the functions that the file has defined as hooks, rightly or wrongly.
  std::vector<std::string> hooks() {
    std::vector<std::string> defined;
    lua_.call([&](lua_State* state) {
      lua_pushglobaltable(state);
      for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
        if (!lua_isfunction(state, -1) || lua_type(state, -2) != LUA_TSTRING) continue;
        if (const std::string_view name = lua_tostring(state, -2); name.starts_with("on_")) defined.emplace_back(name);
      }
    });
    std::ranges::sort(defined);
    return defined;
  }

  std::string text_of(const char* global) {
    std::string text;
    lua_.call([&](lua_State* state) {
      if (lua_getglobal(state, global) == LUA_TSTRING) text = trim(lua_tostring(state, -1));
    });
    return text;
  }

 private:
  void call(const char* hook, Watch& watch, const Event* event) try {
    watch_ = &watch;
    is_between_orders_ = event == nullptr || event->get<Given>() != nullptr;
    if (progress_ && !watch.episode().empty()) progress_(watch.event().seq);
    lua_.call([&](lua_State* state) {
      if (lua_getglobal(state, hook) == LUA_TNIL) return;
      if (event != nullptr) {
        push_data(state, game_->describe(*event, watch.episode(), watch.position()),
                  static_cast<Holder>(event->what.index()));
      } else {
        lua_pushnil(state);
      }
      lua_call(state, 1, 0);
    });
  } catch (const LuaError& error) {
    throw error.during(event != nullptr ? fmt::format("in {}, at event {}", hook, index(event->seq))
                                        : fmt::format("in {}", hook));
  }

  template <auto Answer, Holder Of = Holder::entity>
  static int answer(lua_State* state) {
    auto& self = *static_cast<ScriptedInvariant*>(lua_touserdata(state, lua_upvalueindex(1)));
    if (self.watch_ == nullptr)
      return luaL_error(state, "there is no game yet: ask inside a function such as on_opening");
    push_data(state, (self.*Answer)(state), Of);
    LuaSandbox::charge(state, 10);
    return 1;
  }

  /// For a function that needs the game's own code.
  template <auto Answer>
  static int answer_by_rules(lua_State* state) try {
    auto& self = *static_cast<ScriptedInvariant*>(lua_touserdata(state, lua_upvalueindex(1)));
    if (self.watch_ == nullptr) throw InputError("there is no game yet: ask inside a function such as on_opening");
    if (self.game_->rules() == nullptr)
      throw InputError("this needs the game's own rules, which this rollcall does not have as the log has them");
    return (self.*Answer)(state, *self.game_->rules());
  } catch (const InputError& error) {
    return luaL_error(state, "%s", error.problems().front().message.c_str());
  }

  int distance(lua_State* state, const Setup& setup) const {
    return answer_distance(state, setup);
  }  // NOLINT(*-to-static)

  int odds(lua_State* state, const Setup& setup) const {
    if (!file_->odds_of) throw InputError("this program gives claims no odds");
    if (!is_between_orders_)
      throw InputError("odds are known only between orders: ask in on_opening, on_order or on_settled");
    return watch_->follows_rules() ? answer_odds(state, setup, watch_->position(), file_->odds_of)
                                   : (lua_pushnil(state), 1);
  }

  void offer_functions(lua_State* state) {
    static constexpr auto functions =
        std::to_array<luaL_Reg>({{"premise", answer<&ScriptedInvariant::premise>},
                                 {"broken", answer<&ScriptedInvariant::broken>},
                                 {"unit", answer<&ScriptedInvariant::unit>},
                                 {"units", answer<&ScriptedInvariant::units>},
                                 {"markers", answer<&ScriptedInvariant::markers>},
                                 {"event", answer<&ScriptedInvariant::event, Holder::event>},
                                 {"now", answer<&ScriptedInvariant::now, Holder::clock>},
                                 {"rule", answer<&ScriptedInvariant::rule>},
                                 {"setup", answer<&ScriptedInvariant::setup, Holder::setup>},
                                 {nullptr, nullptr}});
    lua_pushglobaltable(state);
    lua_pushlightuserdata(state, this);
    luaL_setfuncs(state, functions.data(), 1);
    // An older claim may have its own variable of such a name, and count on its being nil at first.
    for (const auto& [name, function] : {luaL_Reg{"distance", answer_by_rules<&ScriptedInvariant::distance>},
                                         {"odds", answer_by_rules<&ScriptedInvariant::odds>}}) {
      if (file_->outline.variables_set.contains(name) && !file_->outline.names_called.contains(name)) continue;
      lua_pushlightuserdata(state, this);
      lua_pushcclosure(state, function, 1);
      lua_setglobal(state, name);
    }
  }

  static void note_search(lua_State* state, Holder among, std::string_view name, bool found) {
    push_data(state, found ? Node(true) : Node(), among);
    note_read(state, among, name);
  }

  Node premise(lua_State* /*state*/) {
    watch_->premise();
    reads_.met_premise = true;
    return {};
  }
  Node broken(lua_State* state) {
    watch_->broken("{}", luaL_optstring(state, 1, "the claim is broken"));
    reads_.broken = true;
    return {};
  }
  Node now(lua_State* /*state*/) const { return game_->describe(watch_->position().clock); }
  Node setup(lua_State* /*state*/) const { return game_->setup(); }

  Node unit(lua_State* state) const {
    const std::string_view id = luaL_checkstring(state, 1);
    const Piece* piece = game_->frame().pieces.find(id);
    note_search(state, Holder::ids, id, piece != nullptr);
    return piece != nullptr ? game_->describe(piece->entity, watch_->position()) : Node();
  }

  Node units(lua_State* state) const {
    const std::string_view kind = luaL_optstring(state, 1, "");
    LuaSandbox::charge(state, static_cast<double>(game_->frame().pieces.size()));
    Node found = Node::list();
    for (const Piece& piece : game_->frame().pieces) {
      if (kind.empty() || std::ranges::count(game_->kinds_of(piece), kind) > 0)
        found.push(game_->describe(piece.entity, watch_->position()));
    }
    if (!kind.empty()) note_search(state, Holder::kinds, kind, !found.get<Node::List>()->empty());
    return found;
  }

  Node markers(lua_State* state) const {
    const std::string_view name = luaL_checkstring(state, 1);
    std::vector<std::string_view> known;
    for (const KindInfo& kind : game_->vocabulary().kinds) known.emplace_back(kind.name);
    const auto place = std::ranges::find(known, name);
    if (place == known.end())
      luaL_error(state, "%s", fmt::format("this game has no markers \"{}\"{}", name, suggestion(name, known)).c_str());
    const auto kind = static_cast<Kind>(place - known.begin());
    Node found = Node::list();
    for (std::size_t row = 0; row < watch_->position().rows(kind); ++row) {
      found.push(game_->describe(Entity{kind, static_cast<std::uint16_t>(row)}, watch_->position()));
    }
    return found;
  }

  Node event(lua_State* state) const {
    const lua_Integer seq = luaL_optinteger(state, 1, 0);
    const Event* found = seq > 0 && seq == static_cast<std::uint32_t>(seq)
                             ? find_event(watch_->episode(), static_cast<Seq>(seq))
                             : nullptr;
    return found != nullptr ? game_->describe(*found, watch_->episode(), watch_->position()) : Node();
  }

  Node rule(lua_State* state) const {
    const char* path = luaL_checkstring(state, 1);
    Node value = game_->rule_value(path);
    if (value.is_null())
      luaL_error(state, "the rules have no value \"%s\"; `rollcall rules GAME --toml` lists them", path);
    return value;
  }

  std::shared_ptr<const LuaClaim::File> file_;
  std::shared_ptr<const GameData> game_;
  std::shared_ptr<LuaClaim::SharedReads> all_reads_;
  std::function<void(Seq)> progress_;
  ClaimReads reads_;
  Watch* watch_ = nullptr;
  bool is_between_orders_ = false;
  std::optional<ClaimMemory> memory_;
  LuaSandbox lua_{LuaSandbox::Use::claim};
};

}  // namespace

LuaClaim::LuaClaim(Source source, OrderOdds odds_of)
    : file_(std::make_shared<const File>(File{std::move(source), std::move(odds_of)})) {
  const Origin file = file_->source.origin.at(0);
  ScriptedInvariant trial(file_, nullptr);
  const std::vector<std::string> defined = trial.hooks();
  if (defined.empty()) {
    throw LuaError(file,
                   "claims nothing: define a function such as on_change(e), which calls broken() when the claim fails");
  }
  for (const std::string& hook : defined) {
    if (std::ranges::count(claim_hooks, hook) == 0)
      throw LuaError(file, fmt::format("{} would never be called{}", hook, suggestion(hook, claim_hooks)));
  }
  const auto has = [&](std::string_view hook) { return std::ranges::count(defined, hook) > 0; };
  hooks_ = {has("on_phase"), has("on_order"), has("on_roll"), has("on_ruling"), has("on_change"), has("on_settled")};
  name_ = trial.text_of("name");
  if (name_.empty()) name_ = file.file ? std::filesystem::path(*file.file).stem().string() : "claim";
  if (name_.size() > limits::name_bytes || !is_plain_text(name_))
    throw LuaError(file, "a claim's name is a short text on one line");
  sentence_ = trial.text_of("about");
}

Claim LuaClaim::claim_on(std::shared_ptr<const GameData> game, std::function<void(Seq)> progress) const {
  return {.name = name_,
          .sentence = sentence_,
          .hooks = hooks_,
          .make =
              [file = file_, game = std::move(game), reads = reads_, progress = std::move(progress),
               follows = follows_memory_] {
                auto invariant = std::make_unique<ScriptedInvariant>(file, game, reads, progress);
                if (follows) invariant->follow_memory();
                return invariant;
              },
          .proof{.has_known_memory = follows_memory_, .reads_faces = true, .reads_seq = file_->outline.uses_seq}};
}

void LuaClaim::start_review() { reads_ = std::make_shared<SharedReads>(); }

ClaimWarnings LuaClaim::review(const GameWords& words) const {
  if (!reads_) throw Bug("a claim is reviewed before its review has been started");
  const std::scoped_lock lock(reads_->mutex);
  return warnings_on_claim(name_, file_->source, reads_->reads, words);
}

}  // namespace rollcall
