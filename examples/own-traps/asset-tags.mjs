export const makers = { 'asset-tag': ({ random }) => `7${random.digits(5)}` };

export const validators = { 'acme.staff': (digits) => digits.length === 6 && Number(digits) % 7 === 0 };
