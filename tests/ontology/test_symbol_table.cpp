// SPDX-License-Identifier: GPL-3.0-only
#include "model/support/symbol_table.h"

#include <QTest>

namespace test_symbol_table {

using namespace termfield;

class TestSymbolTable : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// Short texts are compared in a packed form, which must lose neither a byte nor the length.
    void tellsApartTextsThatDifferInOneByte()
    {
        std::vector<std::string> texts;
        for (std::size_t size = 0; size <= 20; ++size) {
            texts.emplace_back(size, '\0');
            for (std::size_t place = 0; place < size; ++place) {
                for (const char c : {'a', '\xE9'}) {
                    texts.emplace_back(size, '\0')[place] = c;
                }
            }
        }
        SymbolTable table;
        for (Symbol symbol = 0; symbol < texts.size(); ++symbol) {
            QVERIFY(!table.find(texts[symbol]));
            QCOMPARE(table.intern(texts[symbol]), symbol);
        }
        for (Symbol symbol = 0; symbol < texts.size(); ++symbol) {
            QCOMPARE(table.intern(texts[symbol]), symbol);
            QVERIFY(table.find(texts[symbol]) == symbol);
            QVERIFY(table[symbol] == texts[symbol]);
        }
    }
};

QTEST_GUILESS_MAIN(TestSymbolTable)

} // namespace test_symbol_table

#include "test_symbol_table.moc"
