#include <math.h>
#include <stddef.h>

void softmax(const float *x, float *y, size_t rows, size_t columns) {
    for (size_t row = 0; row < rows; row++, x += columns, y += columns) {
        float largest = x[0], sum = 0;
        for (size_t i = 1; i < columns; i++) largest = fmaxf(largest, x[i]);
        for (size_t i = 0; i < columns; i++) sum += y[i] = expf(x[i] - largest);
        for (size_t i = 0; i < columns; i++) y[i] /= sum;
    }
}
