# gridcheck_add_fuzzer(NAME SOURCE...): a libFuzzer program, under ASan and UBSan, for the solver that one of the
# sources names with GRIDCHECK_FUZZ. Only these sources guide it, so list the solver's own among them.
function(gridcheck_add_fuzzer name)
  add_executable(${name} ${ARGN})
  if(DEFINED ENV{LIB_FUZZING_ENGINE}) # ClusterFuzzLite or OSS-Fuzz, whose CXXFLAGS choose the sanitizer.
    target_link_libraries(${name} PRIVATE $ENV{LIB_FUZZING_ENGINE})
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    target_compile_options(${name} PRIVATE ${sanitizers} -O1 -gline-tables-only -fno-omit-frame-pointer -UNDEBUG)
    target_link_options(${name} PRIVATE ${sanitizers})
  else()
    message(FATAL_ERROR "gridcheck_add_fuzzer(${name}) needs clang: configure a new build folder with CXX=clang++")
  endif()
  target_link_libraries(${name} PRIVATE gridcheck::fuzz)
endfunction()
