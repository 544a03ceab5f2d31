find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# The tests' own code takes far longer to optimise than to run.
add_compile_options(-O0)

add_library(test_support STATIC support/support.cpp volley/volley.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC rollcall_cli rollcall_games PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE ROLLCALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
rollcall_warnings(test_support)

# Volley alone, with every command.
add_executable(volley volley/main.cpp)
target_link_libraries(volley PRIVATE test_support rollcall::rollcall)

# Makes the program NAME_tests of the sources in the folder NAME, linked with the libraries given.
function(rollcall_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name}_tests PRIVATE ROLLCALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  rollcall_warnings(${name}_tests)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120 NO_PRETTY_VALUES)
endfunction()
rollcall_tests(dispute test_support)

rollcall_tests(fistful_of_tows test_support rollcall_fistful_of_tows_model rapidcheck)
rollcall_tests(schema test_support rollcall_schema CapnProto::capnpc)
target_compile_definitions(schema_tests PRIVATE CAPNP_INCLUDE_DIRECTORY="${CAPNP_INCLUDE_DIRECTORY}")
rollcall_tests(revisions test_support)
rollcall_tests(stable test_support rollcall::rollcall)
rollcall_tests(input test_support PkgConfig::zip)
rollcall_tests(docs test_support)
target_compile_definitions(docs_tests PRIVATE ROLLCALL_PROGRAM="$<TARGET_FILE:rollcall>")
add_dependencies(docs_tests rollcall)
rollcall_tests(engine test_support fuzz_targets rollcall_schema)
rollcall_tests(conformance test_support)
rollcall_tests(view test_support)
rollcall_tests(test_of_arms test_support rollcall_test_of_arms rapidcheck)
rollcall_tests(check test_support)
rollcall_tests(trust test_support)
rollcall_tests(session test_support rapidcheck)
