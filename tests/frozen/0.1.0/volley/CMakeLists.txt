# Volley as a project of its own, built against an installed rollcall.
cmake_minimum_required(VERSION 3.22)
project(volley LANGUAGES CXX)

find_package(rollcall REQUIRED)

add_executable(volley main.cpp volley.cpp)
target_link_libraries(volley PRIVATE rollcall::rollcall rollcall::unstable)
