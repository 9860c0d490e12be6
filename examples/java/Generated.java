package javax.annotation;

/** The generator marks its classes with this, and Java no longer includes it. */
public @interface Generated {
    String value();

    String date() default "";

    String comments() default "";
}
