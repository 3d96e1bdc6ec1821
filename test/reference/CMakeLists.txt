find_package(GTest CONFIG REQUIRED)
add_subdirectory("${PROJECT_SOURCE_DIR}/reference" engine)

add_executable(reference_test ReferenceTest.cpp)
target_compile_options(reference_test PRIVATE -O0 -Wall -Wextra)
target_link_libraries(reference_test PRIVATE moe GTest::gtest_main)

add_test(NAME reference.cpu COMMAND reference_test --gtest_filter=-Gpu.*)
add_test(NAME reference.gpu COMMAND reference_test --gtest_filter=Gpu.*)
set_tests_properties(reference.gpu PROPERTIES
  SKIP_REGULAR_EXPRESSION "no GPU, or a build without CUDA")
