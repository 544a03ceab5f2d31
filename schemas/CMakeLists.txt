capnp_generate_cpp(sources headers replay.capnp)
add_library(rollcall_schema STATIC ${sources})
rollcall_collect(rollcall_schema)
target_link_libraries(rollcall_schema PUBLIC CapnProto::capnp)
target_include_directories(rollcall_schema SYSTEM PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}>)
# Given to g++ too, so that clang-tidy can use its compile commands.
target_compile_definitions(rollcall_schema PUBLIC CAPNP_BEFORE_1_0=$<VERSION_LESS:${CapnProto_VERSION},1.0>)
target_compile_options(rollcall_schema PUBLIC
                       "$<BUILD_INTERFACE:SHELL:-include ${CMAKE_CURRENT_SOURCE_DIR}/capnp_cxx20.h>")
