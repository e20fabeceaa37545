gridcheck_test(laws_test SOURCES known_answers_test.cpp laws.cpp laws_test.cpp property.cpp text_test.cpp
               LIBRARIES gridcheck_planted rapidcheck nlohmann_json::nlohmann_json)
