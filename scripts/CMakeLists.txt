foreach(name AnOldSystemIsToldWhatIsTooOldAndGetsNothing OnlyWhatIsMissingIsInstalled AnotherLinuxIsToldWhatItNeeds)
  gridcheck_script_test(Packages.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_packages_test.sh ${name})
endforeach()
