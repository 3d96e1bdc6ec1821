// The shape of Qt's log macros.
#pragma once
#include <mock.h>

struct QDebug : mock::Line {
  using Line::Line;
  QDebug &noquote() { return *this; }
};
struct QMessageLogger {
  int level;
  const char *category;
  QDebug say() const { return {level, category}; }
  template <typename... T> void say(const char *format, T... values) const { say().printf(format, values...); }
};
struct QLoggingCategory {
  const char *name;
  const QLoggingCategory &operator()() const { return *this; }
  bool isDebugEnabled() const { return mock::isOn(mock::Debug); }
};
#define Q_LOGGING_CATEGORY(function, text) \
  const QLoggingCategory &function() { static const QLoggingCategory only{text}; return only; }

#define qDebug QMessageLogger{mock::Info, ""}.say
#define qInfo QMessageLogger{mock::Info, ""}.say
#define qWarning QMessageLogger{mock::Warning, ""}.say
#define qFatal QMessageLogger{mock::Fatal, ""}.say
#define QT_IN(category, level) \
  for (bool on = mock::isOn(level); on; on = false) QMessageLogger{level, category().name}
#define qCDebug(category, ...) QT_IN(category, mock::Debug).say(__VA_ARGS__)
#define qCWarning(category, ...) QT_IN(category, mock::Warning).say(__VA_ARGS__)
