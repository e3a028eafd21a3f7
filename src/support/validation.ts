export interface ValidationIssue {
  instancePath: string;
  keyword: string;
  message?: string;
  params: Record<string, unknown>;
}

/** A generated check. After a failure, `errors` says why. */
export interface Validator<T> {
  (value: unknown): value is T;
  errors?: ValidationIssue[] | null;
}

/** A format of schemas/stored. */
export interface Format<T> {
  version: number;
  isValid: Validator<T>;
}

/** The last failure of `validator`, naming the field and, for a choice, the allowed values. */
export function explainFailure(validator: Validator<unknown>, subject: string): string {
  // Of a union's many complaints, the deepest is about the branch that was meant.
  const [issue] = (validator.errors ?? []).toSorted(
    (a, b) => b.instancePath.length - a.instancePath.length,
  );
  if (!issue) return `${subject} is not valid`;
  const path = issue.instancePath.split("/").slice(1);
  const field = (...keys: unknown[]) => [...path, ...keys].join(".") || subject;
  const { missingProperty, additionalProperty, unevaluatedProperty, allowedValues } = issue.params;
  if (missingProperty) return `${field(missingProperty)} is required`;
  const unknown = additionalProperty ?? unevaluatedProperty;
  if (unknown) return `${field(unknown)} is not a known field`;
  if (Array.isArray(allowedValues)) return `${field()} must be one of: ${allowedValues.join(", ")}`;
  return `${field()} ${issue.message}`;
}
