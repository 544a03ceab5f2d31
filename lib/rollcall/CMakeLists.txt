# Each layer links only those before it. Games come last, so nothing else can know them.
rollcall_library(core core geometry PUBLIC fmt::fmt Boost::headers PRIVATE PkgConfig::utf8proc)
rollcall_library(dice dice PUBLIC rollcall_core PRIVATE PkgConfig::sodium)
rollcall_library(log log PUBLIC rollcall_dice PRIVATE rollcall_schema PkgConfig::sodium)
rollcall_library(input input PUBLIC rollcall_dice PRIVATE tomlplusplus::tomlplusplus PkgConfig::zip)
rollcall_library(engine engine engine/search_bot PUBLIC rollcall_log rollcall_input)
rollcall_library(lua lua PUBLIC rollcall_engine PRIVATE PkgConfig::lua)
rollcall_library(lua_rules lua/rules PUBLIC rollcall_lua PRIVATE PkgConfig::lua)
# The one call upward: a rule set or a scenario may hold Lua. See engine/lua_games.h.
target_link_libraries(rollcall_engine PRIVATE rollcall_lua_rules)
rollcall_library(audit audit PUBLIC rollcall_lua PRIVATE PkgConfig::lua)
rollcall_library(study study/odds study/search study/compare study/prove study/dispute
                 PUBLIC rollcall_audit PRIVATE TBB::tbb)
rollcall_library(session session session/commands session/editing PUBLIC rollcall_study)
rollcall_embed(rollcall_session ${CMAKE_CURRENT_SOURCE_DIR}/session/commands/starter_game.lua)
rollcall_library(view view/text view/json view/svg view/page
                 PUBLIC rollcall_session PRIVATE nlohmann_json::nlohmann_json PkgConfig::sodium)
file(GLOB page_files CONFIGURE_DEPENDS view/page/*.html view/page/*.css view/page/*.js view/page/*.svg)
rollcall_embed(rollcall_view ${page_files})
# So that a change to the page does not compile the whole layer again.
set_source_files_properties(view/page/page.cpp view/page/handout.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
rollcall_library(app app app/wasm UNLISTED PUBLIC rollcall_view PRIVATE nlohmann_json::nlohmann_json PkgConfig::sodium)
# It calls JavaScript, so it has an object to itself, which a native program leaves in the library.
set_source_files_properties(app/wasm/exports.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT EMSCRIPTEN)
  rollcall_library(cli cli cli/commands cli/interactive
                   PUBLIC rollcall_view PRIVATE Boost::program_options PkgConfig::edit)
  target_compile_definitions(rollcall_cli PRIVATE ROLLCALL_VERSION="${PROJECT_VERSION}")
endif()
add_subdirectory(games)

# The stable interface wraps all that. Its headers are the ones in this folder.
if(NOT EMSCRIPTEN)
  rollcall_library(stable stable PRIVATE rollcall_cli rollcall_games)
  include(${PROJECT_SOURCE_DIR}/cmake/interfaces.cmake)
endif()
