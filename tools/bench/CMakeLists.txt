find_package(benchmark CONFIG REQUIRED)
add_executable(bench main.cpp process.cpp workloads.cpp ${PROJECT_SOURCE_DIR}/tests/volley/volley.cpp)
target_include_directories(bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench PRIVATE rollcall_cli rollcall_games rollcall_schema benchmark::benchmark)
target_compile_definitions(bench PRIVATE ROLLCALL_PROGRAM="$<TARGET_FILE:rollcall>"
                                         ROLLCALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(bench rollcall)
rollcall_warnings(bench)
