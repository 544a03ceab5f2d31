add_executable(rollcall rollcall/main.cpp)
target_link_libraries(rollcall PRIVATE rollcall_cli rollcall_games)
rollcall_warnings(rollcall)

add_executable(rollcall_manual EXCLUDE_FROM_ALL manual/main.cpp manual/completion.cpp manual/manual_page.cpp)
target_link_libraries(rollcall_manual PRIVATE rollcall_cli rollcall_games)
target_compile_definitions(rollcall_manual PRIVATE ROLLCALL_VERSION="${PROJECT_VERSION}")
rollcall_embed(rollcall_manual ${CMAKE_CURRENT_SOURCE_DIR}/manual/completion.bash)
rollcall_warnings(rollcall_manual)

if(ROLLCALL_BENCH)
  add_subdirectory(bench)
endif()
