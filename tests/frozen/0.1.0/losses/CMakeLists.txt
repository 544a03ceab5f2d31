cmake_minimum_required(VERSION 3.22)
project(losses LANGUAGES CXX)

find_package(rollcall 0.1 REQUIRED)

add_executable(losses losses.cpp)
target_link_libraries(losses PRIVATE rollcall::rollcall)
