find_package(GTest CONFIG REQUIRED)

add_executable(rules_test FaultRulesTest.cpp RulesTest.cpp)
target_link_libraries(rules_test PRIVATE logtidy_policy LLVM GTest::gtest_main)
add_test(NAME policy.rules COMMAND rules_test)

# `ninja rules_page` writes docs/rules.md, and a test holds it up to date.
add_executable(print_rules PrintRules.cpp)
target_link_libraries(print_rules PRIVATE logtidy_policy LLVM)
add_custom_target(rules_page
  COMMAND print_rules > "${PROJECT_SOURCE_DIR}/docs/rules.md")
