#pragma once

#include <QStringList>

#include <functional>

class QMenu;

namespace elbowroom {

/// The interface's languages in this build: "en", and a locale name such as "zh_CN" for each catalogue.
QStringList languages();

/// The first of the user's preferred locales that there is a language for, in the same script. Else "en".
QString languageFor(const QStringList& preferred);

/// The user's choice, or nothing to follow the system.
QString savedLanguage();

/// Remembers the choice, and translates the texts that are made from now on, Qt's own included.
/// Only the editor calls it, so the commands stay in English.
void setLanguage(const QString& choice);

/// `changed` runs once another language is in force.
void addLanguageMenu(QMenu& parent, const std::function<void()>& changed);

/// A menu's text for use elsewhere: without its "&", or the "(&X)" that Chinese adds.
QString withoutMnemonic(const QString& text);

} // namespace elbowroom
