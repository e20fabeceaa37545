cmake_minimum_required(VERSION 3.25)
project(my_swim LANGUAGES CXX)

find_package(gridcheck REQUIRED)
gridcheck_add_fuzzer(fuzz_my_swim my_swim.cpp)
