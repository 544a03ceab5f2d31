# The tests replay the corpus through the same targets, with no need of libFuzzer.
add_library(fuzz_targets STATIC fixtures.cpp log_targets.cpp script_target.cpp text_targets.cpp)
target_include_directories(fuzz_targets PUBLIC .)
target_link_libraries(fuzz_targets PRIVATE rollcall_cli rollcall_games rollcall_schema)
rollcall_warnings(fuzz_targets)

if(ROLLCALL_FUZZ)
  add_custom_target(fuzzers)
  foreach(target log_reader forged_log orders dice vassal scenario rule_set script)
    add_executable(fuzz_${target} entry.cpp)
    target_compile_definitions(fuzz_${target} PRIVATE ROLLCALL_FUZZ_TARGET=${target})
    target_link_libraries(fuzz_${target} PRIVATE fuzz_targets -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${target})
  endforeach()
else()
  # So that it is compiled and linted in every build.
  target_sources(fuzz_targets PRIVATE entry.cpp)
  target_compile_definitions(fuzz_targets PRIVATE ROLLCALL_FUZZ_TARGET=dice)
endif()
