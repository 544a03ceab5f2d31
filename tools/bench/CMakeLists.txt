find_package(benchmark CONFIG REQUIRED)
# The tests' own Volley is not optimised.
add_library(bench_volley_game STATIC ${PROJECT_SOURCE_DIR}/tests/volley/volley.cpp)
target_link_libraries(bench_volley_game PUBLIC rollcall_engine)
add_executable(bench_volley ${PROJECT_SOURCE_DIR}/tests/volley/main.cpp)
target_link_libraries(bench_volley PRIVATE bench_volley_game rollcall::rollcall)

add_executable(bench main.cpp process.cpp workloads.cpp)
target_include_directories(bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench PRIVATE bench_volley_game rollcall_cli rollcall_games rollcall_schema benchmark::benchmark)
target_compile_definitions(bench PRIVATE ROLLCALL_PROGRAM="$<TARGET_FILE:rollcall>"
                                         ROLLCALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(bench rollcall)
rollcall_warnings(bench)

add_executable(bench_bots bots.cpp)
target_link_libraries(bench_bots PRIVATE rollcall_session rollcall_games)
rollcall_warnings(bench_bots)
