find_package(GTest CONFIG REQUIRED)
find_package(ZLIB REQUIRED)

add_executable(logs_test
  CountersTest.cpp
  LogReaderTest.cpp
  MatchingTest.cpp
  ProfilerTest.cpp)
target_link_libraries(logs_test PRIVATE
  logtidy_logs LLVM ZLIB::ZLIB GTest::gtest_main)
add_test(NAME logs.unit COMMAND logs_test)
